// Has an agent draft a contract from a vague goal. It is linted, and left for a person to read and freeze.

import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { contractNames, onDisk, requireName } from '../contract/on-disk.ts';
import { readVersion } from '../contract/version.ts';
import { defaultVerify, type Planned, type PlanRequest } from '../gate/plan/plan.ts';
import { changedFiles } from '../git/diff.ts';
import { withRepository } from '../git/repository.ts';
import { workingTree } from '../git/snapshots.ts';
import { requireCheckedOut } from '../git/sparse.ts';
import { GateError } from '../model/error.ts';
import {
  CONFIG_FILES,
  CONTRACTS_FOLDER,
  contractFile,
  contractFiles,
  contractNameOf,
  lockFile,
} from '../model/layout.ts';
import { describeProblems } from '../model/problem.ts';
import type { Progress } from '../model/progress.ts';
import { lastLines } from '../model/text.ts';
import { AGENTS, type AgentName } from './agents.ts';
import { DEFAULT_LIMITS } from './supervisor/limits.ts';
import { newRunId, takeTurn } from './supervisor/turn.ts';

const ATTEMPTS = 3;
const TURN_MS = 1_800_000;

interface Drafted extends Planned {
  /** Other files that the agent changed, though it was told not to. */
  readonly strays: readonly string[];
}

async function assignment({ cwd, name, goal, scope, verify, proof = 'test', ...tests }: PlanRequest): Promise<string> {
  const given = JSON.stringify({ may_change: tests.mayChange, may_update: tests.mayUpdate });
  const command = verify ?? (await defaultVerify(cwd));
  return `Draft a task contract for agent-gate. Do not do the work itself, and do not freeze the contract.

The goal: ${goal}

Read as much of the repository as you need, then write ${contractFile(name)}, and no other file:

goal: One sentence
tasks:
  - id: T1
    desc: What must be true afterwards, precisely enough to test
    scope: ["src/area/**"]   # the only paths that may change, from the repository's root; tests need no scope
    verify: ${command ?? 'the command'}   # runs tests, and fails unless the task is done
    proof: ${proof}   # test: a test must fail without the work; refactor: the code must change; none: docs and chores
    depends_on: []

Use few tasks, each with the narrowest scope that is enough.${scope ? ` Keep within ${scope.join(', ')}.` : ''}
Existing tests must stay as they are. If the goal changes what some expect, add \`tests: { may_update: ["test/file"] }\`.
If it makes some obsolete, list those under \`may_change\`.${given === '{}' ? '' : ` Start from \`tests: ${given}\`.`}
\`agent-gate lint\` checks the file.
`;
}

async function attempts(root: string, request: PlanRequest, agent: AgentName, progress: Progress): Promise<Planned> {
  const { name } = request;
  const task = await assignment(request);
  const fixed = { agent, root, runId: newRunId(), commands: [], extra: [], supervision: {}, timeoutMs: TURN_MS };
  // Copilot's tool for new files makes no folders, and the agent may not run `mkdir`.
  mkdirSync(join(root, CONTRACTS_FOLDER), { recursive: true });
  let session: string | undefined;
  let complaint = '';
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const end = progress(`${AGENTS[agent].title} is drafting the contract`);
    const prompt = `${session ? '' : task}${complaint && `\n${complaint}\nMend that.\n`}`;
    const result = await takeTurn({ ...fixed, idleMs: DEFAULT_LIMITS.idleMs, session, prompt }).finally(() =>
      end(true),
    );
    // Freezing is how a person says that they have read it.
    rmSync(join(root, lockFile(name)), { force: true });
    const { path, contract, problems, hasContract } = await readVersion(onDisk(root), name);
    if (contract) return { path, contract };
    complaint = hasContract ? describeProblems(path, problems) : `${path} has not been written.`;
    if (result.exitCode !== 0) {
      throw new GateError(
        `${AGENTS[agent].title} failed. ${complaint}\n${lastLines(result.said || result.output, 5, 600)}`,
      );
    }
    session = result.session;
  }
  throw new GateError(`${AGENTS[agent].title} wrote no sound contract in ${ATTEMPTS} attempts.\n${complaint}`);
}

export function draftContract(request: PlanRequest, agent: AgentName, progress: Progress): Promise<Drafted> {
  const { name, goal } = request;
  requireName(name, 'contract');
  if (!goal) throw new GateError('Tell the agent what the work is for with `--goal TEXT`.');
  return withRepository(request.cwd, async (repository) => {
    await requireCheckedOut(repository.root, [...CONFIG_FILES, ...contractFiles(name), lockFile(name)]);
    if (contractNames(repository.root).includes(name)) {
      throw new GateError(`There is already a contract "${name}". Edit ${contractFile(name)}, or choose another name.`);
    }
    const before = await workingTree(repository);
    const planned = await attempts(repository.root, request, agent, progress);
    const changed = await changedFiles(repository, before, await workingTree(repository));
    return { ...planned, strays: changed.map(({ path }) => path).filter((path) => contractNameOf(path) !== name) };
  });
}
