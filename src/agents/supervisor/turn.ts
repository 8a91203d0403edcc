// One turn of an agent: start it, listen to it, and leave nothing of it running.

import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { digestOf } from '../../model/digest.ts';
import { lastLines, shellWord } from '../../model/text.ts';
import { RUNNERS } from '../../runners/index.ts';
import { writeAtomically } from '../../system/atomic-write.ts';
import { atExit } from '../../system/cleanup.ts';
import { commandEnvironment } from '../../system/environment.ts';
import { killMarked } from '../../system/processes.ts';
import { scratchFolder } from '../../system/scratch.ts';
import { type Argv, type CommandResult, runCommand } from '../../system/spawn.ts';
import { TOOLCHAINS } from '../../toolchains/index.ts';
import { AGENTS, type AgentName } from '../agents.ts';
import type { TurnFacts, TurnRequest } from '../protocol.ts';
import { type Supervision, supervisedEnvironment } from '../supervised.ts';
import { watchActivity } from './activity.ts';
import { readMessages } from './messages.ts';

const MARK = 'AGENT_GATE_RUN_ID';
const ROOT_MARK = 'AGENT_GATE_RUN_ROOT';

/** What any agent needs in order to follow the loop, and to see its own work. */
const ALWAYS_ALLOWED = [
  ...['check', 'status', 'recall', 'lint', 'log', 'record', 'handoff'].map((command) => `agent-gate ${command}`),
  ...['git status', 'git diff', 'git log'],
];

export interface Turn extends TurnRequest {
  /** One of the two. */
  readonly agent?: AgentName;
  readonly command?: string;
  readonly root: string;
  readonly runId: string;
  readonly prompt: string;
  readonly supervision: Supervision;
  readonly timeoutMs: number;
  readonly idleMs: number;
  onFacts?(facts: TurnFacts): void;
  onOutput?(text: string, stream: 'stdout' | 'stderr'): void;
}

export interface TurnResult extends CommandResult, TurnFacts {
  /** Why the supervisor ended it, if it did. */
  readonly killed?: 'frozen' | 'cut-off';
}

export function newRunId(): string {
  return `${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}-${randomBytes(4).toString('hex')}`;
}

/** A copied or forged journal may hold the id of a run in another working tree, whose processes are left alone. */
export function killLeftovers(runId: string, root: string): void {
  killMarked(`${MARK}=${runId}`, { name: ROOT_MARK, value: digestOf(root) });
}

/** The parts of a shell line that a permission rule can name. */
function plainCommands(line: string): string[] {
  return line.split(/&&|;/).flatMap((part) => (/^[\w ./:=@+-]+$/.test(part.trim()) ? part.trim() : []));
}

/** The prompts tell the agent to run `agent-gate`, however the supervisor itself was started. */
function withGate(env: NodeJS.ProcessEnv, folder: string): NodeJS.ProcessEnv {
  if (process.platform === 'win32') return env;
  const gate = process.argv.slice(0, 2).map(shellWord).join(' ');
  writeAtomically(join(folder, 'agent-gate'), `#!/bin/sh\nexec ${gate} "$@"\n`, 0o755);
  return { ...env, PATH: `${env.PATH}:${folder}` };
}

/** npm installs programs on Windows as batch files, which only a shell can start. */
function startable(argv: Argv): string | Argv {
  if (process.platform !== 'win32') return argv;
  return argv.map((word) => (/^[\w.:=/-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`)).join(' ');
}

export async function takeTurn(turn: Turn): Promise<TurnResult> {
  const { root, runId, prompt, timeoutMs } = turn;
  const headless = turn.agent && AGENTS[turn.agent].headless;
  const commands = [...new Set([...ALWAYS_ALLOWED, ...turn.commands.flatMap(plainCommands)])];
  const abort = new AbortController();
  let facts: TurnFacts = {};
  const onFacts = (latest: TurnFacts): void => {
    facts = latest;
    turn.onFacts?.(latest);
    if (headless?.cost === 'turn' && (latest.dollars ?? 0) > (turn.dollars ?? Infinity)) abort.abort('cut-off');
  };
  const listen = headless && readMessages(headless, onFacts, (note) => turn.onOutput?.(note, 'stderr'));
  const watch = watchActivity(root, turn.idleMs, () => abort.abort('frozen'));
  const bin = scratchFolder();
  const sweep = atExit(() => killLeftovers(runId, root));
  try {
    const result = await runCommand(headless ? startable(headless.argv({ ...turn, commands })) : (turn.command ?? ''), {
      cwd: root,
      env: {
        ...withGate(commandEnvironment(root, [...RUNNERS, ...TOOLCHAINS]), bin.path),
        ...headless?.env,
        ...supervisedEnvironment(turn.supervision),
        [MARK]: runId,
        [ROOT_MARK]: digestOf(root),
      },
      input: prompt,
      timeoutMs,
      signal: abort.signal,
      onOutput(text, stream) {
        watch.heard();
        turn.onOutput?.(text, stream);
        if (stream === 'stdout') listen?.(text);
      },
    });
    listen?.('\n');
    const said = headless ? facts.said : lastLines(result.output, 10);
    return { ...result, ...facts, said, killed: result.timedOut ? 'cut-off' : abort.signal.reason };
  } finally {
    watch.end();
    sweep();
    bin.remove();
  }
}
