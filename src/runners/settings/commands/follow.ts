// Follows a command through package scripts, Makefiles and shell scripts to the programs that it ends in.

import type { Project } from '../project.ts';
import { runOf } from '../runs/options.ts';
import type { Run } from '../runs/runner.ts';
import { RUNNERS } from '../tables/all.ts';
import { COVERAGE, NODE } from '../tables/javascript.ts';
import { UNITTEST } from '../tables/python.ts';
import { makeTarget } from '../tasks/make.ts';
import { packageScript, severalScripts } from '../tasks/npm.ts';
import { noxSessions, toxEnvironment } from '../tasks/python.ts';
import type { TaskReader } from '../tasks/task.ts';
import { type Call, nameOf, resolved, through } from './call.ts';
import { launched, programOf } from './launchers.ts';
import { callsOf } from './shell.ts';

/** A command that starts no known runner. `script` is the repository's own program that it runs, if any. */
export interface Step extends Call {
  readonly script?: string;
}

export interface Plan {
  readonly runs: Run[];
  readonly steps: Step[];
}

const MAX_DEPTH = 16;
const MAX_CALLS = 20_000;
/** Programs that neither test anything nor start others. */
export const INERT =
  /^(true|:|echo|printf|sleep|pwd|date|ls|cat|mkdir|rm|rimraf|cp|mv|touch|chmod|which|shift|unset|tee|wait|install|tar|gzip|)$/;
const SHELL = /^((ba|z|da)?sh|source|\.)$/;
const INTERPRETER = /^(node|tsx|ts-node|babel-node|bun|deno|zx|python[\d.]*|ruby|perl|pwsh)$/;
const TAKES_VALUE = /^(-[rCWX]|--(require|import|loader|conditions|env-file))$/;
const TASK_READERS: readonly (readonly [RegExp, TaskReader])[] = [
  [/^(npm|pnpm|yarn|bun) |^node --run /, packageScript],
  [/^(npm-run-all2?|run-[sp]|concurrently) /, severalScripts],
  [/^(g?make|just)( |$)/, makeTarget],
  [/^tox( |$)/, toxEnvironment],
  [/^nox( |$)/, noxSessions],
];

/** The file of the repository that `word` names. A leading variable mostly stands for the root or the script's folder. */
async function fileNamed(project: Project, { cwd, trail }: Call, word: string): Promise<string | undefined> {
  const tail = word.replace(/^.*\$(\{[^}]*\}+|\([^)]*\)|\w+)\//, '');
  const folders = tail === word ? [cwd] : [resolved(trail.at(-1) ?? '', '..'), ''];
  for (const folder of folders) {
    const found = await project.first(folder, [tail, `${tail}.js`]);
    if (found) return found;
  }
  return undefined;
}

async function shellScript(project: Project, call: Call): Promise<Call[] | undefined> {
  const [program = '', ...args] = call.words;
  const isShell = SHELL.test(program);
  const at = isShell ? args.findIndex((arg) => !/^[-+]|^pipefail$/.test(arg)) : -1;
  const flags = args.slice(0, Math.max(at, 0)).join(' ');
  const options = { errexit: /-[a-z]*e/.test(flags), pipefail: flags.includes('pipefail'), args: args.slice(at + 1) };
  if (/-[a-z]*c\b/.test(flags)) return callsOf(args[at] ?? '', call, options);
  const file = isShell || program.includes('/') ? await fileNamed(project, call, args[at] ?? program) : undefined;
  const text = file && (await project.text(file));
  if (!file || text === undefined) return undefined;
  if (!isShell && !/^#!.*\b(ba|z|da)?sh\b/.test(text) && (text.startsWith('#!') || /\.(?!(ba)?sh$)\w+$/.test(file)))
    return undefined;
  if (call.trail.includes(file)) return [];
  const context = through(call, file);
  return [{ ...context, words: ['true'] }, ...callsOf(text, context, options)];
}

/** Whether a program that a command starts is a test, and not a script that runs or prepares tests. */
function isTest(project: Project, path: string): boolean {
  return project.isTestFile(path) && !/^run|runner/.test(nameOf(path)) && !/(^|\/)(scripts?|tools|bin|ci)\//.test(path);
}

async function endOf(project: Project, call: Call, plan: Plan): Promise<Call | undefined> {
  const [program = '', ...args] = call.words;
  const line = call.words.map((word) => word.replace(/\s/g, '_')).join(' ');
  for (const runner of RUNNERS) {
    const matched = runner.command?.exec(line)?.[0];
    if (matched === undefined) continue;
    plan.runs.push(await runOf(project, call, runner, call.words.slice(matched.split(' ').length)));
    return undefined;
  }
  const isInterpreted = INTERPRETER.test(program);
  const at = isInterpreted
    ? args.findIndex((arg, index) => !/^-|^run$/.test(arg) && !TAKES_VALUE.test(args[index - 1] ?? ''))
    : -1;
  const target = args[at] ?? program;
  if (isInterpreted && programOf(target) !== target) return { ...call, words: args.slice(at) };
  if (isInterpreted && /^(setup|manage)\.py$/.test(target)) return { ...call, words: args.slice(at) };
  const script = at >= 0 || program.includes('/') ? await fileNamed(project, call, target) : undefined;
  if (script && isTest(project, script) && /\.([cm]?[jt]s|py)$/.test(script)) {
    const isPython = script.endsWith('.py');
    plan.runs.push(
      await runOf(project, call, isPython ? UNITTEST : NODE, [
        ...(isPython ? [] : args.slice(0, Math.max(at, 0))),
        script.slice(call.cwd.length).replace(/^\//, ''),
      ]),
    );
    return undefined;
  }
  plan.steps.push({ ...call, script });
  // A script of the project's own may be a launcher too.
  const rest = args.slice(at + 1);
  const isLauncher = script && RUNNERS.some(({ command }) => command?.test(rest.join(' ')));
  return isLauncher || (script && launched({ ...call, words: rest })) ? { ...call, words: rest } : undefined;
}

export async function follow(project: Project, calls: readonly Call[]): Promise<Plan> {
  const plan: Plan = { runs: [], steps: [] };
  const seen = new Set<string>();
  const visit = async (given: Call, depth: number): Promise<void> => {
    const [first = '', ...args] = given.words;
    const call = { ...given, words: [programOf(first), ...args] };
    if (INERT.test(first)) return void plan.steps.push(call);
    const key = JSON.stringify([
      call.words,
      call.cwd,
      call.moot,
      call.guards,
      call.job,
      call.watches,
      call.trail.at(-1),
      Object.values(call.env).join(),
    ]);
    if (seen.has(key)) return;
    if (depth > MAX_DEPTH || seen.size > MAX_CALLS) {
      for (const file of call.trail) project.faults.set(file, 'its commands nest too deep or are too many to follow');
      return;
    }
    seen.add(key);
    const inner = launched(call);
    if (inner && COVERAGE.command?.test(first))
      await endOf(project, { ...call, words: call.words.slice(0, -inner.words.length) }, plan);
    const reader = TASK_READERS.find(([pattern]) => pattern.test(call.words.join(' ')))?.[1] ?? shellScript;
    const isReport = /^(check-coverage|report)$/.test(inner?.words[0] ?? '') && COVERAGE.command?.test(first);
    const next = (inner && !isReport ? [inner] : await reader(project, call)) ?? [await endOf(project, call, plan)];
    for (const one of next) if (one) await visit(one, depth + 1);
  };
  for (const call of calls) await visit(call, 0);
  return plan;
}
