// Follows a command through package scripts, Makefiles and shell scripts to the programs that it ends in.
import { isFlag } from '../../shell/words.ts';
import { Budget, checkLimit, LIMITS, withFiles } from '../limits.ts';
import { isTestName, nameOf, within } from '../path-names.ts';
import type { Project } from '../project.ts';
import { runsTests } from '../runs/families.ts';
import { runOf } from '../runs/run.ts';
import type { RunnerInvocation } from '../runs/runner.ts';
import { runnersOf } from '../runs/unknown-task.ts';
import type { Tools } from '../tools.ts';
import { type Call, filterId, IGNORED } from './call.ts';
import { fileNamed } from './file-named.ts';
import { isInstalledProgram, launched, programOf } from './launchers.ts';
import { shellScript } from './scripts.ts';

/** A command that starts no known runner. `script` is the repository's own program that it runs, if any. */
export interface Step extends Call {
  readonly script?: string;
}

/** Where a command ends. */
export interface CommandOutline {
  readonly runs: RunnerInvocation[];
  readonly steps: Step[];
}

/** Programs that neither test anything nor start others. A command that is only a redirection has the name ''. */
const PASSIVE_PROGRAMS = new Set([
  ...['', 'true', ':', 'echo', 'printf', 'sleep', 'pwd', 'date', 'ls', 'cat', 'which', 'shift', 'unset', 'wait'],
  ...['mkdir', 'rm', 'rimraf', 'cp', 'mv', 'touch', 'chmod', 'tee', 'install', 'tar', 'gzip'],
]);
const RUN_SCRIPT_NAME = /^run|runner/;
const IN_SCRIPTS_FOLDER = /(^|\/)(scripts?|tools|bin|ci)\//;

export function isPassive({ words: [program = ''] }: Call): boolean {
  return PASSIVE_PROGRAMS.has(program);
}

/** Whether a file that a command starts is a test, and not a script that runs or prepares tests. */
function isTest(project: Project, path: string): boolean {
  return project.isTestFile(path) && !RUN_SCRIPT_NAME.test(nameOf(path)) && !IN_SCRIPTS_FOLDER.test(path);
}

async function knownRun(project: Project, call: Call): Promise<RunnerInvocation | undefined> {
  const line = call.words.map((word) => word.replace(/\s/g, '_')).join(' ');
  for (const runner of runnersOf(project.tools)) {
    const name = runner.command?.exec(line)?.[0];
    if (name !== undefined) return runOf(project, call, runner, call.words.slice(name.split(' ').length));
  }
  return undefined;
}

/** Where the program's name stands: first, or after an interpreter and its flags. */
function programIndex(tools: Tools, words: readonly string[]): number {
  const interpreter = tools.all('interpreters').find(({ name }) => name.test(words[0] ?? ''));
  if (!interpreter) return 0;
  for (let at = 1; at < words.length; at++) {
    const word = words[at] ?? '';
    if (interpreter.valueOptions?.includes(word)) at++;
    else if (!isFlag(word) && word !== 'run') return at;
  }
  return 0;
}

/** Adds a program that is no known runner to `outline`, and returns the command that it starts in turn, if any. */
async function addProgram(project: Project, call: Call, outline: CommandOutline): Promise<Call[]> {
  const { tools } = project;
  const at = programIndex(tools, call.words);
  const [program = '', ...args] = call.words.slice(at);
  const isInstalled = isInstalledProgram(tools, program) || programOf(tools, program) !== program;
  if (at > 0 && isInstalled) return [{ ...call, words: [program, ...args] }];

  const script = at > 0 || program.includes('/') ? await fileNamed(project, call, program) : undefined;
  const runner = script && runnersOf(tools).find(({ runsAlone }) => runsAlone?.files.test(script));
  if (runner && isTest(project, script)) {
    const flags = runner.runsAlone?.takesInterpreterFlags ? call.words.slice(1, at) : [];
    outline.runs.push(await runOf(project, call, runner, [...flags, within(call.cwd, script) ?? program]));
    return [];
  }
  outline.steps.push({ ...call, script });
  // A script of the project's own may be a launcher too.
  const inner = { ...call, words: args };
  const startsRunner = runnersOf(tools).some(({ command }) => command?.test(args.join(' ')));
  return script && (startsRunner || launched(inner)) ? [inner] : [];
}

async function taskCalls(project: Project, call: Call): Promise<Call[] | undefined> {
  const line = call.words.join(' ');
  for (const { command, read } of project.tools.all('taskRunners')) {
    const calls = command.test(line) && (await read(project, call));
    if (calls) return calls;
  }
  return shellScript(project, call);
}

/** Returns what a launcher starts. A launcher that is a check in itself, as in `c8 jest`, is added to `outline`. */
async function followLauncher(project: Project, call: Call, outline: CommandOutline): Promise<Call | undefined> {
  const inner = launched(call);
  if (!inner) return undefined;
  const line = call.words.join(' ');
  const wrapper = runnersOf(project.tools).find((runner) => runner.wrapperSubcommands && runner.command?.test(line));
  if (!wrapper) return inner;
  if (wrapper.wrapperSubcommands?.includes(inner.words[0] ?? '')) return undefined;
  const own = { ...call, words: call.words.slice(0, -inner.words.length) };
  outline.runs.push(await runOf(project, own, wrapper, own.words.slice(1)));
  return inner;
}

/** Returns the commands that `call` leads to, and adds to `outline` what it does itself. */
async function advance(project: Project, call: Call, outline: CommandOutline): Promise<Call[]> {
  const calls = await taskCalls(project, call);
  if (calls) return calls;
  const inner = await followLauncher(project, call, outline);
  if (inner) return [inner];
  const run = await knownRun(project, call);
  if (!run) return addProgram(project, call, outline);
  outline.runs.push(run);
  return [];
}

function identityOf(call: Call): string {
  const { words, cwd, ignoredReason, acceptedExitCodes, guards, job, watches, trail, env } = call;
  const filter = watches && filterId(watches);
  return JSON.stringify([words, cwd, ignoredReason, acceptedExitCodes, guards, job, filter, trail.at(-1), env.digest]);
}

/** An exit code that is taken for success hides failures, unless it is the `harmless` one. */
function withAcceptedExitCodes<Kind extends Call>(call: Kind, harmless?: number): Kind {
  const hidesFailures = call.acceptedExitCodes?.some((code) => code !== harmless);
  return hidesFailures && !call.ignoredReason ? { ...call, ignoredReason: IGNORED } : call;
}

/** Whether the step is given something with a test's name, such as a script or a folder. */
function namesTests({ words, writes = [] }: Step): boolean {
  const names = [...(words[0] === 'test' ? words.slice(1) : words), ...writes];
  // A sentence is a message, and a word in capitals is a variable.
  return names.some((word) => !word.includes(' ') && word !== word.toUpperCase() && isTestName(word));
}

/** Throws if a script that was only partly read has to do with tests. */
function checkPartlyReadScripts({ runs, steps }: CommandOutline): void {
  const call =
    runs.find(({ pastLimit, runner }) => pastLimit && runsTests(runner)) ??
    steps.find((step) => step.pastLimit && namesTests(step));
  if (call) throw call.pastLimit;
}

export async function follow(project: Project, calls: readonly Call[]): Promise<CommandOutline> {
  const outline: CommandOutline = { runs: [], steps: [] };
  const seen = new Set<string>();
  /** The commands that led to the one at hand. */
  const callers = new Set<string>();
  const budget = new Budget(LIMITS.commands);

  async function visit(written: Call): Promise<void> {
    const [program = '', ...args] = written.words;
    const call = { ...written, words: [programOf(project.tools, program), ...args] };
    // The commands in the function's body come as calls of their own.
    if (isPassive(written) || written.sourcedFunction === 'call') {
      outline.steps.push(call);
      return;
    }
    const identity = identityOf(call);
    const command = JSON.stringify([call.cwd, call.words, call.trail.at(-1)]);
    // A command that starts itself again, as a target does inside a container, leads to nothing new.
    if (seen.has(identity) || callers.has(command)) return;
    seen.add(identity);
    callers.add(command);
    let inner: Call[];
    try {
      checkLimit(LIMITS.commandDepth, callers.size);
      project.countAsRead(command.length);
      inner = await advance(project, call, outline);
      budget.spend(inner.length, inner.at(-1)?.trail.slice(-1));
    } catch (error) {
      throw withFiles(error, call.trail.toReversed());
    }
    for (const next of inner) await visit(next);
    callers.delete(command);
  }

  for (const call of calls) await visit(call);
  checkPartlyReadScripts(outline);
  return {
    runs: outline.runs.map((run) => withAcceptedExitCodes(run, run.runner.exitCodeWithoutTests)),
    steps: outline.steps.map((step) => withAcceptedExitCodes(step)),
  };
}
