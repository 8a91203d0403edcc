import { excerpt, lineAt } from '../syntax/spans.ts';
import type { Span } from '../syntax/tree.ts';

/** What became of a test, by the rule that it falls under. */
export const REASONS = {
  removed: ['gone', 'uncollected', 'unlinked'],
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
  changed: ['assertion', 'steps', 'import', 'content', 'contentGone', 'snapshot'],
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
  readonly detail?: string;
  /** No difference if this name has left this module in the same change. */
  readonly unlessMoved?: { readonly module: string; readonly name: string };
}

/** A difference within one test, with the code that shows it. */
export interface Loss extends Pick<Difference, 'reason' | 'detail' | 'unlessMoved'> {
  readonly before?: Span;
  readonly after?: Span;
  /** The subtest concerned. */
  readonly part?: string;
}

export function ruleOf(reason: Reason): keyof typeof REASONS {
  const rules = Object.keys(REASONS) as (keyof typeof REASONS)[];
  return rules.find((rule) => (REASONS[rule] as readonly Reason[]).includes(reason)) ?? 'changed';
}

/** `home` is the test itself. */
export function shown({ before, after, part, ...rest }: Loss, home: Span, test: string | undefined): Difference {
  const place = after?.source === home.source ? after : home;
  return {
    ...rest,
    path: home.source.path,
    line: lineAt(place.source, place.start),
    test: part && test ? `${test} > ${part}` : test,
    before: before && excerpt(before),
    after: after && excerpt(after),
  };
}
