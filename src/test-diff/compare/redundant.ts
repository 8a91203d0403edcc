// Assertions that a test can lose without checking less. Such a loss counts as a change of its steps.

import { hashAll } from '../../syntax/hash.ts';
import { isKind } from '../../syntax/parts.ts';
import { dottedName, someNode } from '../../syntax/query.ts';
import { isNullish } from '../../syntax/values.ts';
import type { RecordedAssertion } from '../interpreter/recorded-assertion.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';
import { SYSTEM_MODULES } from '../known-names.ts';
import type { Pairing } from './pairing.ts';

type Pairs = Pairing<RecordedAssertion>['pairs'];

/** It checked the error of a call to the system, such as `os.MkdirAll`, and that call is gone too. */
function checkedRemovedSystemCall({ subject, expected }: RecordedAssertion, now: TestTrace): boolean {
  const call = subject.kind === 'index' ? subject.object : subject;
  const [module = '', ...rest] = dottedName(call).split('.');
  if (!SYSTEM_MODULES.has(module) || rest.length !== 1 || !expected.every(isNullish)) return false;
  return !now.computedHashes.has(call.hash) && !now.steps.some(({ key }) => key === call.hash);
}

function alwaysRuns({ callbackDepth, guards, inUnknownLoop, ineffective }: RecordedAssertion): boolean {
  return callbackDepth === 0 && guards.length === 0 && !inUnknownLoop && !ineffective;
}

/** `expect.assertions(n)` guards assertions that might not run. If none of those are left, removing it loses nothing. */
function isNeedlessCount({ relation }: RecordedAssertion, now: TestTrace, pairs: Pairs): boolean {
  return relation === 'plan' && pairs.some(([was]) => !alwaysRuns(was)) && now.assertions.every(alwaysRuns);
}

/** A callback that is handed to several places is walked once for each. Its assertion still stands if one use is left. */
function isRepeatOfKeptCallback(old: RecordedAssertion, pairs: Pairs): boolean {
  const dependsOnCaller = someNode(old.subject, (part) => isKind(part, 'parameter', 'variable'));
  if (old.callbackDepth === 0 || old.row || !dependsOnCaller) return false;
  const isOtherUse = (kept: RecordedAssertion): boolean =>
    kept.statement === old.statement &&
    hashAll(kept.expected) === hashAll(old.expected) &&
    kept.subject.hash !== old.subject.hash;
  return pairs.some(([kept]) => isOtherUse(kept));
}

/** `pairs` are the assertions that the test keeps. */
export function isRedundant(old: RecordedAssertion, now: TestTrace, pairs: Pairs): boolean {
  return checkedRemovedSystemCall(old, now) || isRepeatOfKeptCallback(old, pairs) || isNeedlessCount(old, now, pairs);
}
