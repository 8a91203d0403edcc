// The command that a test task of a Rakefile stands for.
import { type Call, type CallContext, IGNORED, ignoringFailure } from '../../config-diff/commands/call.ts';
import { isDynamic } from '../../config-diff/path-names.ts';
import { POSITIONAL, type RunnerSettings } from '../../config-diff/runs/runner.ts';
import { RUBY_RUNNERS } from '../../runners/rspec/family.ts';
import type { TestTask } from './test-tasks.ts';

const DEFAULT_PATTERNS: Readonly<Record<TestTask['kind'], readonly string[]>> = {
  Rake: ['test/test*.rb'],
  Minitest: ['test/**/test_*.rb', 'test/**/*_test.rb'],
  // These are left to the settings of RSpec.
  RSpec: [],
};
/** A comma between two patterns, and not one in `{a,b}`. */
const PATTERN_SEPARATOR = /,\s*(?![^{]*\})/;

/** Such a task loads files into Minitest or test-unit. It has no program of its own, so its class stands for one. */
export const TEST_TASK: RunnerSettings = {
  name: 'the test task',
  family: RUBY_RUNNERS,
  command: /^(Rake|Minitest)::TestTask(?= |$)/,
  options: {
    match: [POSITIONAL],
    exclude: ['exclude-pattern'],
    only: ['name', 'testcase'],
    skip: ['exclude', 'ignore-name', 'ignore-testcase', 'file-filter'],
  },
  aliases: { n: 'name', t: 'testcase', e: 'exclude' },
  variables: ['TESTOPTS'],
};

/** Returns undefined if the Rakefile computes which files the task runs. */
export function callOf(task: TestTask, outer: CallContext): Call | undefined {
  const { kind, patterns, excluded, filters, flags } = task;
  if (!patterns) return undefined;
  const context = ignoringFailure(outer, task.ignoresFailure && IGNORED);
  const split = (list: readonly string[]): string[] => list.flatMap((pattern) => pattern.split(PATTERN_SEPARATOR));
  const exclusions = split(excluded).map((pattern) => `--exclude-pattern=${pattern}`);
  // `rake test TEST=test/cart_test.rb` runs that file in place of the task's own.
  const chosen = context.env.get(kind === 'RSpec' ? 'SPEC' : 'TEST');
  const isChosen = chosen !== undefined && chosen !== '' && !isDynamic(chosen);
  if (kind === 'RSpec') {
    const files = isChosen ? [chosen] : split(patterns).map((pattern) => `--pattern=${pattern}`);
    return { ...context, words: ['rspec', ...files, ...exclusions, ...flags] };
  }
  const own = patterns.length > 0 ? patterns : DEFAULT_PATTERNS[kind];
  const files = isChosen ? [chosen] : [...own, ...filters.map((code) => `--file-filter=${code}`)];
  return { ...context, words: [`${kind}::TestTask`, ...files, ...exclusions, ...flags] };
}
