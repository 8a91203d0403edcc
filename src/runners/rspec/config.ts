// The options of RSpec that bear on the tests, and where they can be set.
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';

/** The tag in `--tag ~slow`. */
const NEGATED_TAG = /(?<=^~)\w+$/;

const SETTINGS: RunnerSettings = {
  name: 'rspec',
  family: { checks: 'tests', sourceFiles: /\.rb$/ },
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

export const CONFIG: ToolConfig = { runners: [SETTINGS], moduleResolvers: [(name) => [`${name}.rb`]] };
