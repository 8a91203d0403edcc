// The test tasks that a rake task leads to, as `default` does in `task default: %i[rubocop spec]`.
import { type Call, type CallContext, enterFile } from '../../config-diff/commands/call.ts';
import { isTestName } from '../../config-diff/path-names.ts';
import type { TaskReader } from '../../config-diff/tools.ts';
import { isFlag } from '../../shell/words.ts';
import { callOf } from './test-commands.ts';
import { testTasksIn } from './test-tasks.ts';

const RAKEFILES = ['Rakefile', 'rakefile', 'Rakefile.rb', 'rakefile.rb'];

const COMMENT = /(^|\s)#(?!\{).*/g;
/** A task's indentation and name, the rest of its line, and the lines below it that are indented further. */
const TASK = /^([ \t]*)(?:multi)?task[ (]+[:'"]?([\w:]*\w)['"]?(.*(?:\n(?:\1[ \t].*|(?=\n)))*)/gm;
/** The list or the one word after `default:` or `:default =>`. */
const PREREQUISITES = /^\s*(?::|=>)\s*(?:%[iwIW])?([[(][^\])]*|\S+)/;
/** Prerequisites that are not spelt out, as in `task default: checks`. */
const COMPUTED = /^\s*(:|=>)\s*(\[\s*)?[*A-Za-z]/;
const INVOKED_TASK = /(?<=Rake::Task\[[:'"])[\w:]+/g;
const NAME = /\w[\w:]*/g;
const SYMBOL_OR_STRING = /(?<=[\s[(,][:'"])\w[\w:]*/g;
/** Stands for prerequisites that are computed. They may be any test task that the file names. */
const ANY_TASK = '*';
const BLOCK = /\bdo\b|\{/;
/** With these flags, rake runs nothing or reads another Rakefile. */
const CHANGES_TASKS = /^(-[nfCT]|--dry-run|--rakefile|--directory|--tasks)/;
const VARIABLE = /^(\w+)=(.*)$/s;

/** The names of the tasks that each task starts. A task can be defined several times, and then starts them all. */
function tasksIn(code: string): Map<string, Set<string>> {
  const tasks = new Map([[ANY_TASK, new Set(code.match(SYMBOL_OR_STRING)?.filter(isTestName))]]);
  for (const [, , name = '', rest = ''] of code.matchAll(TASK)) {
    const needs = COMPUTED.test(rest) ? [ANY_TASK] : (PREREQUISITES.exec(rest)?.[1]?.match(NAME) ?? []);
    const started = tasks.get(name) ?? new Set();
    for (const one of [...needs, ...(rest.match(INVOKED_TASK) ?? [])]) started.add(one);
    tasks.set(name, started);
  }
  return tasks;
}

function tasksWithBlockIn(code: string): Set<string> {
  const definitions = [...code.matchAll(TASK)].filter(([, , , rest = '']) => BLOCK.test(rest));
  return new Set(definitions.map(([, , name = '']) => name));
}

/** Rake turns an argument such as `TEST=a.rb` into an environment variable. */
function withVariables(context: CallContext, args: readonly string[]): CallContext {
  let { env } = context;
  for (const arg of args) {
    const [, name, value = ''] = VARIABLE.exec(arg) ?? [];
    if (name !== undefined) env = env.with(name, value);
  }
  return { ...context, env };
}

/** Any other task with a test's name is not read. It stays a `rake` command, which counts as running the tests. */
export const rakeTask: TaskReader = async (project, call) => {
  const args = call.words.slice(1);
  const named = args.filter((arg) => !isFlag(arg) && !arg.includes('='));
  const options = args.filter((arg) => !named.includes(arg));
  const file = await project.first(call.cwd, RAKEFILES);
  // A command that comes from the Rakefile is a task that could not be read.
  if (!file || call.trail.at(-1) === file) return undefined;

  const code = ((await project.script(file)) ?? '').replace(COMMENT, '');
  const tasks = tasksIn(code);
  const reached = new Set(named.length > 0 ? named : ['default']);
  // A loop over a `Set` also visits what is added during the loop.
  for (const name of reached) for (const need of tasks.get(name) ?? []) reached.add(need);

  const context = enterFile(call, file);
  const testTasks = options.some((option) => CHANGES_TASKS.test(option)) ? [] : testTasksIn(code);
  const withBlock = tasksWithBlockIn(code);
  const isTestTask = (name: string): boolean => testTasks.some((task) => task.name === name);
  const callsFor = (name: string): Call[] => {
    const unread = { ...context, words: ['rake', name, ...options] };
    const definitions = testTasks.filter((task) => task.name === name);
    if (definitions.length > 0)
      return definitions.map((task) => callOf(task, withVariables(context, options)) ?? unread);
    const onlyStartsOthers = !withBlock.has(name) && [...(tasks.get(name) ?? [])].some(isTestTask);
    return isTestName(name) && !onlyStartsOthers ? [unread] : [];
  };
  const calls = [...reached].flatMap(callsFor);
  return calls.length > 0 ? calls : undefined;
};
