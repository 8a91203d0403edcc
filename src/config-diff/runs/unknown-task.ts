// A task with a test's name, of a tool whose definition of it the gate cannot read.
import { memoized } from '../cache.ts';
import type { Tools } from '../tools.ts';
import { UNKNOWN_RUNNERS } from './families.ts';
import type { RunnerSettings } from './runner.ts';

/** A program that a variable names, as in `$RUNNER test`. */
const VARIABLE = /\$\{?\w+\}?/;
/** A word such as `test`, `test:unit` or `--target=test`, but not `build:tests`. */
const TEST_WORD = /(?!build|compile|setup|prepare|gen|clean)(\S*[:=-])?(test|spec)s?([:_-]\S*)?( |$)/;
const NOT_AN_INSTALL = '(?! (i|install|add) )';

function commandPattern(tools: Tools): RegExp {
  const taskRunners = [VARIABLE, ...tools.all('opaqueTaskCommands')].map(({ source }) => source).join('|');
  const testPrograms = tools.all('opaqueTestPrograms').join('|');
  return RegExp(`^(${taskRunners})${NOT_AN_INSTALL}(?=( \\S+)*? ${TEST_WORD.source})|^(${testPrograms})(?= |$)`);
}

export const unknownTask = memoized(
  (tools: Tools): RunnerSettings => ({
    name: 'the test task',
    family: UNKNOWN_RUNNERS,
    command: commandPattern(tools),
    options: {
      only: ['k', 't', 'grep', 'filter', 'testNamePattern', 'test-name-pattern', 'test_filter', 'workspace', 'scope'],
      skip: ['exclude', 'ignore', 'deselect', 'testPathIgnorePatterns'],
      lenient: ['dry-run', 'passWithNoTests', 'notest', 'if-present'],
    },
  }),
);

/** The runners in the order in which they are tried on a command. */
export const runnersOf = memoized((tools: Tools) => [...tools.all('runners'), unknownTask(tools)]);
