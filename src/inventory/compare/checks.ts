// Follows each assertion of a test to its counterpart, and says what was lost.
import { isEquality, isTautology, strengthOf } from '../behaviour/claims.ts';
import type { Check, Run } from '../behaviour/run.ts';
import type { Loss } from '../difference.ts';
import { hashAll, kid, type Node } from '../syntax/node.ts';
import { likeness, shared, wordsIn } from './features.ts';
import { groupBy, Pairing } from './pairing.ts';
import { contains, shift } from './strength.ts';

const counts = (check: Check): boolean => check.flaw !== 'unreachable';
const openGuards = ({ guards }: Check): number => guards.filter(({ balanced }) => !balanced).length;
const wordsOf = ({ subject, expected }: Check): Set<string> => wordsIn([subject, ...expected]);

/** Pairs the assertions that still say the same. */
export function pairUnchanged(old: Run, now: Run): Pairing<Check> {
  return new Pairing(old.checks.filter(counts), now.checks.filter(counts))
    .by(({ key, history, guards, flaw }) => `${key} ${history?.hash} ${hashAll(guards)} ${flaw}`)
    .by(({ key, written, row }) => `${key} ${written.hash} ${row?.hash}`)
    .by(({ key }) => key);
}

function pairChanged(pairing: Pairing<Check>): void {
  const notLooser = (old: Check, now: Check): boolean => shift(old, now) !== 'looser';
  const resembles = (least: number) => (old: Check, now: Check) => likeness(wordsOf(old), wordsOf(now)) >= least;
  pairing
    .by(({ subject, relation }) => `${subject.hash} ${relation}`, notLooser)
    .by(({ written, relation, row }) => `${written.hash} ${relation} ${row?.hash}`)
    .by(({ written, relation }) => `${written.hash} ${relation}`)
    .by(({ subject }) => subject.hash, notLooser)
    .by(({ subject }) => subject.hash)
    .by(({ relation, expected }) => `${relation} ${hashAll(expected)}`)
    .by(({ relation }) => relation, resembles(0.5))
    .by(
      () => 0,
      (old, now) => notLooser(old, now) && resembles(0.3)(old, now),
    )
    .by(
      ({ relation }) => relation,
      (old, now) => !isTautology(now) && notLooser(old, now),
    )
    .by(() => 0);
}

/** Whether one new assertion does the work of several old ones. */
function absorbs(now: Check, old: Check): boolean {
  if (now.flaw || isTautology(now)) return false;
  if (now.relation === 'helper') return shared(wordsOf(now), wordsOf(old)) > 0;
  if (now.repeated && (!old.repeated || old.written.hash === now.written.hash) && old.relation === now.relation)
    return (
      openGuards(now) <= openGuards(old) &&
      (old.row !== undefined || likeness(wordsOf(now), wordsOf(old)) > 0.3) &&
      !old.repeated
    );
  const whole = (isEquality(now) && !now.negated) || now.expected.some(({ kind }) => kind === 'map');
  if (now.relation === 'throws' && !now.negated)
    return old.relation !== 'throws' && shared(wordsIn(now.expected), wordsIn(old.expected)) > 0;
  if (!whole) return false;
  if (now.subject.hash === old.subject.hash)
    return strengthOf(now) > strengthOf(old) || now.expected.some(({ kind }) => kind === 'map');
  return (
    (contains(old.subject, now.subject) && now.expected.some(({ kids }) => kids.length > 0)) ||
    (/^(list|map)$/.test(now.subject.kind) && contains(now.subject, old.subject))
  );
}

/** A whole value that is now checked only in some of its parts. */
function isNarrowed(old: Check, now: Check, all: readonly Check[]): boolean {
  const isPart = ({ subject }: Check): boolean =>
    /^(member|index)$/.test(subject.kind) && kid(subject, 0).hash === old.subject.hash;
  const [value] = old.expected;
  return (
    isEquality(old) &&
    isPart(now) &&
    /^(list|map)$/.test(value?.kind ?? '') &&
    all.filter(isPart).length < (value?.kids.length ?? 0)
  );
}

function weakening(old: Check, now: Check, all: readonly Check[]): Loss | undefined {
  const [before, after] = [old.written.at, now.written.at];
  const untouched = old.written.hash === now.written.hash;
  if (now.flaw && !old.flaw && (now.flaw !== 'unawaited' || old.key === now.key || old.relation === now.relation))
    return { reason: now.flaw, before, after: now.cause };
  if (old.flaw === 'swallowed') return undefined;
  if (isTautology(now) && !isTautology(old) && !(untouched && old.row)) return { reason: 'tautology', before, after };
  if ((shift(old, now) === 'looser' && !(untouched && old.row?.hash !== now.row?.hash)) || isNarrowed(old, now, all))
    return { reason: 'looser', before, after };
  if (openGuards(now) <= old.guards.length) return undefined;
  const known = new Set(old.guards.map(({ hash }) => hash));
  return {
    reason: 'conditional',
    before,
    after: now.guards.find(({ hash }) => !known.has(hash))?.condition.at ?? after,
  };
}

function lossOf(old: Check, now: Run): Loss {
  const part = old.part !== undefined && !now.checks.some((check) => check.part === old.part) ? old.part : undefined;
  const stays = now.checks.some(({ written }) => written.hash === old.written.hash);
  if (old.row && stays) return { reason: 'rowLost', before: old.row.at ?? old.written.at };
  return { reason: part ? 'gone' : 'lost', before: old.written.at, part };
}

export interface Followed {
  readonly weakened?: Loss;
  /** The first assertion that now says something else. */
  readonly changed?: Loss;
}

/** `pairing` comes from `pairUnchanged`, less the assertions that moved to other tests. */
export function followChecks(pairing: Pairing<Check>, now: Run): Followed {
  const reachable = new Set(now.checks.filter(counts).map(({ written }) => written.hash));
  const dead = groupBy(
    now.checks.filter((check) => !reachable.has(check.written.hash)),
    ({ written }) => written.hash,
  );
  for (const old of pairing.old) {
    const [twin] =
      dead.get(old.written.hash) ?? now.checks.filter((check) => !counts(check) && check.key === old.key && !old.row);
    if (twin)
      return { weakened: { reason: 'unreachable', before: old.written.at, after: twin.cause ?? twin.written.at } };
  }
  const fresh = [...pairing.now].slice(0, 200);
  pairChanged(pairing);
  const absorbed = (old: Check): Check | undefined => fresh.find((check) => absorbs(check, old));
  let changed: Loss | undefined;
  for (const [old, check] of pairing.pairs) {
    const weakened = weakening(old, check, now.checks);
    if (weakened && !(weakened.reason === 'looser' && old.subject.hash !== check.subject.hash && absorbed(old)))
      return { weakened };
    const moved = hashAll(old.guards) !== hashAll(check.guards) && check.guards.length >= old.guards.length;
    const place = ({ row, written }: Check, other: Check): Node =>
      row && written.hash === other.written.hash && row.hash !== other.row?.hash ? row : written;
    if (moved || /other|looser/.test(shift(old, check)))
      changed ??= { reason: 'assertion', before: place(old, check).at, after: place(check, old).at };
  }
  for (const old of pairing.old) {
    if (isTautology(old) || old.flaw === 'swallowed') continue;
    const heir = absorbed(old);
    if (!heir) return { weakened: lossOf(old, now) };
    if (shift(old, heir) !== 'stricter')
      changed ??= { reason: 'assertion', before: old.written.at, after: heir.written.at };
  }
  return { changed };
}
