// The options of RSpec that bear on the tests, and where they can be set.
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { TaskReader, ToolConfig } from '../../config-diff/tools.ts';
import { isFlag } from '../../shell/words.ts';
import { RUBY_RUNNERS } from './family.ts';

/** The tag in `--tag ~slow`. */
const NEGATED_TAG = /(?<=^~)\w+$/;

const SETTINGS: RunnerSettings = {
  name: 'rspec',
  family: RUBY_RUNNERS,
  command: /^rspec(?= |$)/,
  options: {
    match: ['pattern'],
    within: [POSITIONAL, 'default-path'],
    exclude: ['exclude-pattern'],
    only: ['example', 'example-matches', 'tag'],
    load: ['require'],
    lenient: ['dry-run', 'only-failures'],
    floor: ['failure-exit-code'],
  },
  anyFolderOptions: ['pattern'],
  aliases: { P: 'pattern', e: 'example', E: 'example-matches', t: 'tag', r: 'require' },
  collects: /_spec\.rb$/,
  sources: [{ names: ['.rspec', '.rspec-local'] }],
  variables: ['SPEC_OPTS'],
  tags: { leftOutBy: ({ key, value }) => (key === 'tag' && value.match(NEGATED_TAG)) || [] },
};

/** The options of `parallel_rspec` and `turbo_tests` that only say how many processes run, and how they print. */
const PARALLEL_OPTIONS = /^(-n\d*|\d+|-v|--verbose|--serialize-stdout|--combine-stderr)$/;

/** These programs share the specs out among processes. With any other option, they are not known to run them all. */
const parallelRun: TaskReader = async (_, call) => {
  const paths = call.words.slice(1).filter((word) => !PARALLEL_OPTIONS.test(word));
  return paths.some(isFlag) ? undefined : [{ ...call, words: ['rspec', ...paths] }];
};

export const CONFIG: ToolConfig = {
  runners: [SETTINGS],
  taskRunners: [{ command: /^(parallel_rspec|turbo_tests)( |$)/, read: parallelRun }],
  moduleResolvers: [(name) => [`${name}.rb`]],
};
