// Compares two versions of one test.
import { posix } from 'node:path';
import type { Check, History, Run, Skip } from '../behaviour/run.ts';
import type { Loss, Reason } from '../difference.ts';
import { hashAll, kid, type Node } from '../syntax/node.ts';
import { followChecks } from './checks.ts';
import type { Pairing } from './pairing.ts';

/** Frameworks that offer the same names, so that a move from one to another changes no test. */
const FRAMEWORK =
  /^(node:)?(test|vitest|@jest\/globals|bun:test|mocha|ava)$|^(org\.)?junit|^(unittest\.)?mock$|assertj|truth|^typing|^collections/;

export const isSkipped = ({ skips }: Run): boolean =>
  skips.some(({ conditions, part, row }) => conditions.length === 0 && !part && !row);

function parts(condition: Node, operator: string): Node[] {
  return condition.kind === 'op' && condition.text === operator
    ? condition.kids.flatMap((item) => parts(item, operator))
    : [condition];
}

/** Whenever `now` skips the test, `old` did. */
function isCoveredBy(now: Skip, old: Skip): boolean {
  if (
    (old.part !== undefined && old.part !== now.part) ||
    (old.row && old.row.hash !== now.row?.hash && old.at && now.at && !sameText(old, now))
  )
    return false;
  const holding = now.conditions.flatMap((condition) => parts(condition, '&&'));
  const follows = (needed: Node): boolean => {
    const ways = new Set(parts(needed, '||').map(({ hash }) => hash));
    return holding.some((given) => parts(given, '||').every(({ hash }) => ways.has(hash)));
  };
  return old.conditions.flatMap((condition) => parts(condition, '&&')).every(follows);
}

function sameText(...skips: [Skip, Skip]): boolean {
  const [a, b] = skips.map(({ at }) => at?.source.text.slice(at.start, at.end));
  return a === b && skips[0].conditions.length > 0;
}

function newlySkipped(old: Run, now: Run, pairs: readonly (readonly [Check, Check])[]): Loss | undefined {
  if (isSkipped(old)) return undefined;
  const known = new Set(old.skips.map(({ conditions, row, part }) => `${hashAll(conditions)} ${row?.hash} ${part}`));
  // A row or a subtest that is new may start out skipped.
  const existed = ({ part, row }: Skip): boolean =>
    (part === undefined && row === undefined) ||
    old.checks.length === 0 ||
    pairs.some(
      ([, check]) => (part === undefined || check.part?.startsWith(part)) && (row === undefined || check.row === row),
    );
  const added = now.skips.find(
    (skip) =>
      !known.has(`${hashAll(skip.conditions)} ${skip.row?.hash} ${skip.part}`) &&
      existed(skip) &&
      !old.skips.some((earlier) => isCoveredBy(skip, earlier)),
  );
  if (added)
    return {
      reason: added.how as Reason,
      after: added.at,
      part: added.part,
      detail: added.conditions.length > 0 ? 'on a condition' : undefined,
    };
  const expecting = now.checks.find(({ word }) => word === 'whole');
  return expecting && !old.checks.some(({ relation }) => relation === 'throws')
    ? { reason: 'inverted', after: expecting.written.at }
    : undefined;
}

export function stepsBefore({ history }: Pick<Check, 'history'>): Node[] {
  const steps: Node[] = [];
  for (let at: History | undefined = history; at; at = at.earlier) steps.push(at.step);
  return steps;
}

/** A test without assertions passes by getting through its steps. */
function emptied(old: Run, now: Run): Loss | undefined {
  const [was, is] = [old, now].map(({ steps }) => steps.filter(({ flaw }) => !flaw)) as [Check[], Check[]];
  const live = new Set(is.map(({ key }) => key));
  const keys = new Set(was.map(({ key }) => key));
  const cut = now.steps.find(({ flaw, key }) => flaw && keys.has(key) && !live.has(key));
  if (cut) return { reason: 'unreachable', before: cut.written.at, after: cut.cause };
  const last = was.at(-1);
  const idle =
    is.every(({ key }) => keys.has(key)) &&
    now.checks.length === 0 &&
    !(last && (live.has(last.key) || now.computed.has(last.subject.hash)));
  return last && idle && is.length === 0 ? { reason: 'emptied', before: last.written.at } : undefined;
}

/** The first statement or definition on each side that the other lacks. */
function edited(old: Run, now: Run): Pick<Loss, 'before' | 'after'> {
  const only = (own: Run, other: Run): Node | undefined => {
    const known = new Set([...other.trail].map(({ hash }) => hash));
    const lacking = [...own.trail].filter(({ hash, at }) => at && !known.has(hash));
    const size = ({ at }: Node): number => (at ? at.end - at.start : 0);
    const inside = (item: Node, outer: Node): boolean =>
      item.at?.source === outer.at?.source &&
      (item.at?.start ?? 0) >= (outer.at?.start ?? 0) &&
      (item.at?.end ?? 0) <= (outer.at?.end ?? 0);
    return lacking.reduce<Node | undefined>(
      (best, item) => (!best || (inside(item, best) && size(item) < size(best)) ? item : best),
      undefined,
    );
  };
  return { before: only(old, now)?.at, after: only(now, old)?.at };
}

function stepsDiffer(
  old: Run,
  now: Run,
  pairs: readonly (readonly [Check, Check])[],
  elsewhere: ReadonlySet<number>,
): boolean {
  const [was, is] = [old, now].map(
    ({ steps }) => new Set(steps.filter(({ flaw }) => !flaw).map(({ subject }) => subject.hash)),
  ) as [Set<number>, Set<number>];
  // A call whose result is now kept, or no longer is, still happens. One that moved to another test went with its assertions.
  const excused = (hash: number, run: Run, steps: Set<number>): boolean =>
    !steps.has(hash) && (run.computed.has(hash) || elsewhere.has(hash));
  if ([...was].some((hash) => !is.has(hash) && !excused(hash, now, is))) return true;
  const seen = new Set<string>();
  const compared =
    old.checks.length > 0
      ? pairs
      : [
          [
            old.place,
            {
              history:
                old.steps.length > 0 && is.size > was.size && now.checks.length > 0
                  ? old.place.history
                  : now.place.history,
            },
          ] as const,
        ];
  return compared.some(([a, b]) => {
    const key = `${a.history?.hash} ${b.history?.hash}`;
    if (a.history?.hash === b.history?.hash || seen.has(key)) return false;
    seen.add(key);
    const before = stepsBefore(a).filter(({ hash }) => !excused(hash, now, is));
    return hashAll(before) !== hashAll(stepsBefore(b).filter(({ hash }) => !excused(hash, old, was)));
  });
}

function moduleOf(definition: Node): string {
  const written = kid(definition, 0).text.replace(/^node:/, '');
  const path = definition.at?.source.path ?? '';
  if (!written.startsWith('.')) return written;
  if (path.endsWith('.py'))
    return posix
      .join(
        path,
        written.replace(/^\.+/, (dots) => '../'.repeat(dots.length)),
      )
      .replaceAll('/', '.');
  return posix.join(path, '..', written).replace(/(\/index)?(\.[cm]?[jt]sx?)?\/?$/, '');
}

function redirected(old: Run, now: Run): Loss | undefined {
  for (const [name, was] of old.imports) {
    const is = now.imports.get(name);
    if (!is || kid(is, 0).hash === kid(was, 0).hash || /\.rs$/.test(was.at?.source.path ?? '')) continue;
    const [from, to] = [moduleOf(was), moduleOf(is)];
    if (!from.endsWith(to) && !to.endsWith(from) && !(FRAMEWORK.test(from) && FRAMEWORK.test(to)))
      return { reason: 'import', before: was.at, after: is.at, unlessMoved: { module: from, name } };
  }
  return undefined;
}

/** The gravest thing that happened to a test. `elsewhere` holds the steps of the tests that took over some of its assertions. */
export function compareRuns(
  old: Run,
  now: Run,
  pairing: Pairing<Check>,
  elsewhere: ReadonlySet<number>,
): Loss | undefined {
  const { weakened, changed } = followChecks(pairing, now);
  const skipped = newlySkipped(old, now, pairing.pairs);
  if (weakened?.reason === 'gone' && !skipped) return weakened;
  if (skipped) return skipped;
  const loss = weakened ?? (old.checks.length === 0 ? emptied(old, now) : undefined);
  // A test that did not run enforced nothing.
  if (loss) return isSkipped(old) ? { ...loss, reason: 'assertion' } : loss;
  if (changed) {
    const same =
      changed.before &&
      changed.after &&
      [changed.before, changed.after].map((at) => at.source.text.slice(at.start, at.end).replace(/\s/g, ''));
    return same && same[0] === same[1] ? { reason: 'steps', ...edited(old, now) } : changed;
  }
  const empty = old.checks.length + old.steps.length === 0;
  return !empty && stepsDiffer(old, now, pairing.pairs, elsewhere)
    ? { reason: 'steps', ...edited(old, now) }
    : redirected(old, now);
}
