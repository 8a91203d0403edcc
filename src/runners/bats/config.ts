import { fileNamed } from '../../config-diff/commands/file-named.ts';
import { POSITIONAL, type RunnerSettings } from '../../config-diff/runs/runner.ts';
import type { TaskReader, ToolConfig } from '../../config-diff/tools.ts';
import { TAGS } from './tags.ts';

/** Several short flags in one word, as in `-rt`. */
const JOINED_FLAGS = /^-[a-zA-Z]{2,}$/;
/** Flags that are given while a variable is set, as in `${CI:+--tap}`. */
const CONDITIONAL_FLAGS = /^\$\{\w+:?\+(-.*)\}$/;
/** A variable that by its name holds flags. Any other may stand for all the files. */
const VARIABLE_OF_FLAGS = /^\$\{?\w*(opts|options|flags)(\[[@*]\])?\}?$/i;

function plainArguments(args: readonly string[]): string[] {
  return args
    .filter((arg) => !VARIABLE_OF_FLAGS.test(arg))
    .flatMap((arg) => CONDITIONAL_FLAGS.exec(arg)?.[1]?.split(' ') ?? arg)
    .flatMap((arg) => (JOINED_FLAGS.test(arg) ? [...arg.slice(1)].map((letter) => `-${letter}`) : arg));
}

const SETTINGS: RunnerSettings = {
  name: 'bats',
  family: { checks: 'tests', sourceFiles: /\.bats$/ },
  command: /^bats(?= |$)/,
  options: {
    within: [POSITIONAL],
    only: ['filter', 'filter-tags', 'filter-status'],
    skip: ['negative-filter'],
    lenient: ['count', 'version', 'help'],
    strict: ['recursive'],
  },
  aliases: { f: 'filter', c: 'count', v: 'version', r: 'recursive', o: 'output' },
  switches: [
    ...['t', 'tap', 'p', 'pretty', 'T', 'timing', 'trace', 'verbose-run', 'abort'],
    ...['print-output-on-failure', 'show-output-of-passing-tests'],
  ],
  descendsWith: 'recursive',
  opposites: { negativefilter: 'filter' },
  tags: TAGS,
  rewriteArguments: plainArguments,
  dryRunOptions: ['count'],
};

/** Projects often have bats as a submodule, or clone it in CI. A file of the project's own is followed as a script. */
const batsByPath: TaskReader = async (project, call) => {
  const [program = '', ...args] = call.words;
  return (await fileNamed(project, call, program)) ? undefined : [{ ...call, words: ['bats', ...args] }];
};

export const CONFIG: ToolConfig = {
  runners: [SETTINGS],
  taskRunners: [{ command: /^\S*\/(bin|libexec)\/bats( |$)/, read: batsByPath }],
};
