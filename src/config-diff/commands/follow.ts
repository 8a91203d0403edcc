// Follows a command through package scripts, Makefiles and shell scripts to the programs that it ends in.

import { hatchScript, pyprojectScript } from '../../toolchains/hatch/tasks.ts';
import { makeTarget } from '../../toolchains/make/targets.ts';
import { defaultGoal } from '../../toolchains/maven/tasks.ts';
import { noxSessions } from '../../toolchains/nox/tasks.ts';
import { packageScript, severalScripts } from '../../toolchains/npm/scripts.ts';
import { workspaceScript } from '../../toolchains/npm/workspaces.ts';
import { toxEnvironments } from '../../toolchains/tox/tasks.ts';
import { Budget, checkLimit, LIMITS, metIn } from '../limits.ts';
import { nameOf, within } from '../names.ts';
import type { Project } from '../project.ts';
import { runOf } from '../runs/run.ts';
import type { RunnerInvocation } from '../runs/runner.ts';
import { COVERAGE, NODE } from '../tables/javascript.ts';
import { UNITTEST } from '../tables/python.ts';
import { type Call, filterId } from './call.ts';
import { launched, programOf } from './launchers.ts';
import { fileNamed, shellScript } from './scripts.ts';
import type { TaskReader } from './tasks.ts';

/** A command that starts no known runner. `script` is the repository's own program that it runs, if any. */
export interface Step extends Call {
  readonly script?: string;
}

/** Where a command ends. */
export interface CommandOutline {
  readonly runs: RunnerInvocation[];
  readonly steps: Step[];
}

/** Programs that neither test anything nor start others. */
export const INERT =
  /^(true|:|echo|printf|sleep|pwd|date|ls|cat|mkdir|rm|rimraf|cp|mv|touch|chmod|which|shift|unset|tee|wait|install|tar|gzip|)$/;
const INTERPRETER = /^(node|tsx|ts-node|babel-node|bun|deno|zx|python[\d.]*|ruby|perl|pwsh)$/;
const TAKES_VALUE = /^(-[rCWX]|--(require|import|loader|conditions|env-file))$/;

/** The first reader that knows a command says what it runs. */
const READERS: readonly (readonly [RegExp, TaskReader])[] = [
  [/^(npm|pnpm|yarn|turbo|lerna) /, workspaceScript],
  [/^(npm|pnpm|yarn|bun) (?!(exec|dlx) )|^node --run /, packageScript],
  [/^(npm-run-all2?|run-[sp]|concurrently) /, severalScripts],
  [/^(g?make|just)( |$)/, makeTarget],
  [/^tox( |$)/, toxEnvironments],
  [/^nox( |$)/, noxSessions],
  [/^hatch (test|run)( |$)/, hatchScript],
  [/^(pdm|poe) /, pyprojectScript],
  [/^mvnw?( |$)/, defaultGoal],
  [/^/, shellScript],
];

/** Whether a program that a command starts is a test, and not a script that runs or prepares tests. */
function isTest(project: Project, path: string): boolean {
  const isRunScript = /^run|runner/.test(nameOf(path)) || /(^|\/)(scripts?|tools|bin|ci)\//.test(path);
  return /\.([cm]?[jt]s|py)$/.test(path) && project.isTestFile(path) && !isRunScript;
}

async function knownRun(project: Project, call: Call): Promise<RunnerInvocation | undefined> {
  const line = call.words.map((word) => word.replace(/\s/g, '_')).join(' ');
  for (const runner of project.tools.runners) {
    const name = runner.command?.exec(line)?.[0];
    if (name !== undefined) return runOf(project, call, runner, call.words.slice(name.split(' ').length));
  }
  return undefined;
}

/** Where the program's name stands: first, or after an interpreter and its flags. */
function programIndex(words: readonly string[]): number {
  if (!INTERPRETER.test(words[0] ?? '')) return 0;
  const isProgram = (word: string, at: number): boolean =>
    at > 0 && !/^-|^run$/.test(word) && !TAKES_VALUE.test(words[at - 1] ?? '');
  return Math.max(0, words.findIndex(isProgram));
}

/** Adds a program that is no known runner to `plan`, and gives the command that it starts in turn, if any. */
async function addProgram(project: Project, call: Call, plan: CommandOutline): Promise<Call[]> {
  const at = programIndex(call.words);
  const [program = '', ...args] = call.words.slice(at);
  const isInstalled = programOf(program) !== program || /^(setup|manage)\.py$/.test(program);
  if (at > 0 && isInstalled) return [{ ...call, words: [program, ...args] }];

  const script = at > 0 || program.includes('/') ? await fileNamed(project, call, program) : undefined;
  if (script && isTest(project, script)) {
    const [runner, flags] = script.endsWith('.py') ? [UNITTEST, []] : [NODE, call.words.slice(1, at)];
    plan.runs.push(await runOf(project, call, runner, [...flags, within(call.cwd, script) ?? program]));
    return [];
  }
  plan.steps.push({ ...call, script });
  // A script of the project's own may be a launcher too.
  const inner = { ...call, words: args };
  const startsRunner = project.tools.runners.some(({ command }) => command?.test(args.join(' ')));
  return script && (startsRunner || launched(inner)) ? [inner] : [];
}

/** Gives the commands that `call` leads to, and adds to `plan` what it does itself. */
async function advance(project: Project, call: Call, plan: CommandOutline): Promise<Call[]> {
  const line = call.words.join(' ');
  for (const [pattern, read] of READERS) {
    const calls = pattern.test(line) && (await read(project, call));
    if (calls) return calls;
  }
  const inner = launched(call);
  const measuresCoverage = COVERAGE.command?.test(line);
  if (inner && !(measuresCoverage && /^(check-coverage|report)$/.test(inner.words[0] ?? ''))) {
    const own = { ...call, words: call.words.slice(0, -inner.words.length) };
    if (measuresCoverage) plan.runs.push(await runOf(project, own, COVERAGE, own.words.slice(1)));
    return [inner];
  }
  const run = await knownRun(project, call);
  if (!run) return addProgram(project, call, plan);
  plan.runs.push(run);
  return [];
}

function identityOf({ words, cwd, ignoredReason: moot, guards, job, watches, trail, env }: Call): string {
  return JSON.stringify([words, cwd, moot, guards, job, watches && filterId(watches), trail.at(-1), env.digest]);
}

export async function follow(project: Project, calls: readonly Call[]): Promise<CommandOutline> {
  const plan: CommandOutline = { runs: [], steps: [] };
  const seen = new Set<string>();
  /** The commands that led to the one at hand. */
  const callers = new Set<string>();
  const budget = new Budget(LIMITS.commands);
  const visit = async (written: Call): Promise<void> => {
    const [program = '', ...args] = written.words;
    const call = { ...written, words: [programOf(program), ...args] };
    if (INERT.test(program)) {
      plan.steps.push(call);
      return;
    }
    const [identity, command] = [identityOf(call), JSON.stringify([call.cwd, call.words, call.trail.at(-1)])];
    // A command that starts itself again, as a target does inside a container, leads to nothing new.
    if (seen.has(identity) || callers.has(command)) return;
    seen.add(identity);
    callers.add(command);
    let inner: Call[];
    try {
      checkLimit(LIMITS.commandDepth, callers.size);
      project.countAsRead(command.length);
      inner = await advance(project, call, plan);
      budget.spend(inner.length, inner.at(-1)?.trail.slice(-1));
    } catch (error) {
      throw metIn(error, call.trail.toReversed());
    }
    for (const next of inner) await visit(next);
    callers.delete(command);
  };
  for (const call of calls) await visit(call);
  return plan;
}
