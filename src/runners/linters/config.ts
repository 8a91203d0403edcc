// One linter can take the place of another, and so can one type checker. Beside the tests, the gate reads only their flags.

import { LINTERS, TYPE_CHECKERS } from '../../config-diff/runs/families.ts';
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { anyOf, LINTER_COMMANDS } from './commands.ts';
import { PRE_COMMIT } from './hooks.ts';

const TYPE_CHECKER_COMMANDS = ['tsc', 'tsgo', 'vue-tsc', 'tsd', 'dtslint', 'tstyche', 'mypy', 'pyright'];

const LINTER: RunnerSettings = {
  name: 'the linter',
  family: LINTERS,
  command: anyOf(LINTER_COMMANDS),
  options: {
    only: [POSITIONAL],
    skip: ['ignore-pattern', 'rule', 'exclude', 'ignore'],
    ceiling: ['max-warnings'],
    lenient: ['exit-zero', 'version'],
  },
  // An argument that means the whole project, or that is a subcommand.
  harmless: /^_?=(\.\/?|\.\/\.\.\.|check|run|lint|ci)$/,
};

const TYPE_CHECKER: RunnerSettings = {
  name: 'the type check',
  family: TYPE_CHECKERS,
  command: anyOf(TYPE_CHECKER_COMMANDS),
  options: { lenient: ['noCheck', 'version'] },
};

export const CONFIG: ToolConfig = { runners: [LINTER, TYPE_CHECKER], hookManagers: [PRE_COMMIT] };
