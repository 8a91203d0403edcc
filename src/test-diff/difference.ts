import { lineAt, linesOf } from '../syntax/spans.ts';
import type { Span } from '../syntax/tree.ts';
import { excerptsAround } from './excerpts.ts';

/** What became of a test, by the rule that it falls under. */
export const REASONS = {
  removed: ['gone', 'retired', 'idleAndGone', 'uncollected', 'unlinked'],
  skipped: ['skipped', 'inverted', 'unfocused', 'focusElsewhere'],
  weakened: [
    'lost',
    'rowLost',
    'looser',
    'tautology',
    'unreachable',
    'swallowed',
    'unawaited',
    'conditional',
    'emptied',
    'unreadable',
  ],
  changed: [
    'assertion',
    'steps',
    'duplicate',
    'harmlessSkip',
    'gained',
    'import',
    'content',
    'contentGone',
    'snapshot',
  ],
} as const;

export type Reason = (typeof REASONS)[keyof typeof REASONS][number];

export interface Difference {
  readonly reason: Reason;
  /** Where the test is on head, or else where it was. */
  readonly path: string;
  readonly line?: number;
  /** Where it was on the base, if elsewhere. */
  readonly origin?: string;
  /** Its suites and its title on the base, joined by " > ". Nothing if the whole file is concerned. */
  readonly test?: string;
  readonly helper?: boolean;
  readonly before?: string;
  readonly after?: string;
  /** For `retired`, it is the name of the declaration that the test went with. For `duplicate`, that of the other test. */
  readonly detail?: string;
  /** The code that it shows stood outside the test, as in a hook or a helper, so other tests may have lost it too. */
  readonly isShared?: boolean;
  /** The change also edits source code that the test uses. */
  readonly isBesideSource?: boolean;
  /** For a changed import: the name, and the module that it came from before. */
  readonly oldImport?: { readonly module: string; readonly name: string };
}

/** A difference within one test, with the code that shows it. */
export interface Loss extends Pick<Difference, 'reason' | 'detail' | 'oldImport'> {
  readonly before?: Span;
  readonly after?: Span;
  /** The subtest concerned. */
  readonly part?: string;
}

export function ruleOf(reason: Reason): keyof typeof REASONS {
  const rules = Object.keys(REASONS) as (keyof typeof REASONS)[];
  return rules.find((rule) => (REASONS[rule] as readonly Reason[]).includes(reason)) ?? 'changed';
}

/** Turns a loss into a difference of the test at `declaredAt`. */
export function differenceAt(
  { before, after, part, ...rest }: Loss,
  declaredAt: Span,
  test: string | undefined,
): Difference {
  const place = after?.source === declaredAt.source ? after : declaredAt;
  return {
    ...rest,
    path: declaredAt.source.path,
    line: lineAt(place.source, place.start),
    test: part && test ? `${test} > ${part}` : test,
    ...excerptsAround(before ? linesOf(before) : [], after ? linesOf(after) : []),
  };
}
