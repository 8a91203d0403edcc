import type { RunnerSettings } from '../runs/runner.ts';
import { JAVASCRIPT } from './javascript.ts';
import { MANAGED } from './managed.ts';
import { NATIVE } from './native.ts';
import { PYTHON } from './python.ts';

const TASK_TOOLS = [
  '\\$\\{?\\w+\\}?|npm|pnpm|yarn|bun|turbo|nx|lerna|rush|moon|grunt|gulp|make|just|task|mage|bazel|bazelisk|meson',
  'hatch|pdm|poe|invoke|rake|rails|mix|swift|sbt|lein|composer|zig|dart|flutter|stack|cabal|cargo x\\w*|go run \\S*mage\\S*',
].join('|');
/** A word such as `test`, `test:unit` or `--target=test`, but not `build:tests`. */
const TEST_WORD = /(?!build|compile|setup|prepare|gen|clean)(\S*[:=-])?(test|spec)s?([:_-]\S*)?( |$)/.source;
/** `workflow` stands for another repository's reusable workflow. */
const TEST_TOOLS = 'tox|detox|nox|ctest|phpunit|pest|bats|prove|workflow';

/** A task with a test's name, of a tool whose definition of it the gate cannot read. It stands in for any runner. */
export const TASK: RunnerSettings = {
  name: 'the test task',
  family: 'any',
  command: RegExp(`^(${TASK_TOOLS})(?! (i|install|add) )(?=( \\S+)*? ${TEST_WORD})|^(${TEST_TOOLS})(?= |$)`),
  options: {
    only: 'k t grep filter testNamePattern test-name-pattern test_filter workspace scope',
    skip: 'exclude ignore deselect testPathIgnorePatterns',
    lenient: 'dry-run passWithNoTests notest if-present',
  },
};

/** Checks that a test command may hold beside the tests. Programs of one kind can take each other's place. */
const CHECKERS: readonly RunnerSettings[] = [
  {
    name: 'the linter',
    family: 'lint',
    command:
      /^(eslint|xo|standard|biome|oxlint|tslint|jshint|ruff|flake8|pylint|golangci-lint|staticcheck|go vet|cargo clippy|rubocop|pre-commit|prek)(?= |$)/,
    options: {
      only: '_',
      skip: 'ignore-pattern rule exclude ignore',
      ceiling: 'max-warnings',
      lenient: 'exit-zero version',
    },
    harmless: /^_?=(\.\/?|\.\/\.\.\.|check|run|lint|ci)$/,
  },
  {
    name: 'the type check',
    family: 'types',
    command: /^(tsc|tsgo|vue-tsc|tsd|dtslint|tstyche|mypy|pyright)(?= |$)/,
    options: { lenient: 'noCheck version' },
  },
];

export const RUNNERS: readonly RunnerSettings[] = [...JAVASCRIPT, ...PYTHON, ...NATIVE, ...MANAGED, ...CHECKERS, TASK];

export function runsTests({ family }: RunnerSettings): boolean {
  return !/^(lint|types|threshold|settings)$/.test(family);
}
