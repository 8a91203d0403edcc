// The test tasks that a rake task leads to, as `default` does in `task default: %i[rubocop spec]`.
import { enterFile } from '../../config-diff/commands/call.ts';
import { isTestName } from '../../config-diff/path-names.ts';
import type { TaskReader } from '../../config-diff/tools.ts';
import { isFlag } from '../../shell/words.ts';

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

/** The names of the tasks that each task starts. A task can be defined several times, and then starts them all. */
function tasksIn(rakefile: string): Map<string, Set<string>> {
  const code = rakefile.replace(COMMENT, '');
  const tasks = new Map([[ANY_TASK, new Set(code.match(SYMBOL_OR_STRING)?.filter(isTestName))]]);
  for (const [, , name = '', rest = ''] of code.matchAll(TASK)) {
    const needs = COMPUTED.test(rest) ? [ANY_TASK] : (PREREQUISITES.exec(rest)?.[1]?.match(NAME) ?? []);
    const started = tasks.get(name) ?? new Set();
    for (const one of [...needs, ...(rest.match(INVOKED_TASK) ?? [])]) started.add(one);
    tasks.set(name, started);
  }
  return tasks;
}

/** What a task with a test's name does is not read. It counts as running the tests. */
export const rakeTask: TaskReader = async (project, call) => {
  const args = call.words.slice(1);
  const named = args.filter((arg) => !isFlag(arg) && !arg.includes('='));
  const file = named.some(isTestName) ? undefined : await project.first(call.cwd, RAKEFILES);
  if (!file) return undefined;

  const tasks = tasksIn((await project.script(file)) ?? '');
  const reached = new Set(named.length > 0 ? named : ['default']);
  // A loop over a `Set` also visits what is added during the loop.
  for (const name of reached) for (const need of tasks.get(name) ?? []) reached.add(need);
  const tests = [...reached].filter(isTestName);
  if (tests.length === 0) return undefined;
  const options = args.filter((arg) => !named.includes(arg));
  return tests.map((name) => ({ ...enterFile(call, file), words: ['rake', name, ...options] }));
};
