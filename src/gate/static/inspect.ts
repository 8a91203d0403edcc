import { requiredContract } from '../../rules/contract.ts';
import type { CheckContext } from '../judge/context.ts';
import type { ResolvedContract } from '../judge/find-contracts.ts';
import type { RecordFacts } from '../records/check.ts';
import { vaultObservations } from '../vault/tests.ts';
import { gateObservations } from './gate-files.ts';
import { lintObservations } from './lint-changes.ts';
import { overfitObservations } from './overfit.ts';
import { brokenPins } from './pins.ts';
import { runnerObservations } from './runner-changes.ts';
import { contractPaths, scopedFiles, scopeObservations } from './scope.ts';
import { type Inspection, inspectTests } from './test-changes.ts';

/** Everything that can be told without running a command. */
export async function inspect(
  context: CheckContext,
  resolvedContracts: readonly ResolvedContract[],
  records: RecordFacts,
  author?: string,
): Promise<Inspection> {
  const { change, policy, contracts } = context;
  const ownFiles = contractPaths(context, resolvedContracts);
  const scoped = contracts.length > 0 ? scopedFiles(context, new Set([...ownFiles, ...records.exempt])) : [];
  const inspectingTests = inspectTests(context);
  const writtenTests = inspectingTests.then(
    ({ written }) => written,
    () => [],
  );
  const ofRunners = runnerObservations(context);
  const [pins, tests, source, ...rest] = await Promise.all([
    Promise.all(contracts.map((active) => brokenPins(change, active))),
    inspectingTests,
    overfitObservations(context, writtenTests),
    scopeObservations(context, scoped),
    ofRunners,
    lintObservations(context, ofRunners),
    gateObservations(context, ownFiles),
    vaultObservations(context),
  ]);
  const broken = new Map(pins.flat().map((observation) => [observation.path, observation]));
  const governed = resolvedContracts.some(({ files }) => files.length > 0);
  const observations = [
    ...resolvedContracts.flatMap(({ observations }) => observations),
    ...(change.files.length > 0
      ? requiredContract(policy, { branch: change.branch, author }, contracts, governed)
      : []),
    ...broken.values(),
    // Where one edit fits several test rules, the first is reported.
    ...tests.observations.filter(({ path }) => !broken.has(path) || policy.rules['test.frozen'] !== undefined),
    ...source.observations,
    ...rest.flat(),
    ...records.observations,
  ];
  return { ...tests, observations, notes: [...tests.notes, ...source.notes] };
}
