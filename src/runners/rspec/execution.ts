import { join } from 'node:path';
import type { ProbedCommand } from '../../execution/probe.ts';
import { absolutePaths } from '../../execution/select-tests.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { shellWord } from '../../model/text.ts';
import record from './probe/agent_gate_record.rb?raw';
import entry from './probe/agent_gate_rspec.rb?raw';
import run from './probe/agent_gate_rspec_run.rb?raw';
import { SPEC_SOURCE } from './test-source.ts';

const ENTRY_FILE = 'ruby/agent_gate_rspec.rb';
const EXAMPLE_GROUP = /^\s*(RSpec\.)?describe\b/m;

function probeVariables({ env, probeFolder }: ProbedCommand): NodeJS.ProcessEnv {
  const path = join(probeFolder, ENTRY_FILE).replaceAll('\\', '/');
  const SPEC_OPTS = `--require ${shellWord(path)} ${env.SPEC_OPTS ?? ''}`.trim();
  // RUBYOPT has no way to quote a space.
  return /\s/.test(path) ? { SPEC_OPTS } : { SPEC_OPTS, RUBYOPT: `-r${path} ${env.RUBYOPT ?? ''}`.trim() };
}

export const EXECUTION: ToolExecution = {
  probe: {
    files: () => ({ [ENTRY_FILE]: entry, 'ruby/agent_gate_rspec_run.rb': run, 'ruby/agent_gate_record.rb': record }),
    env: probeVariables,
  },
  testSource: SPEC_SOURCE,
  selector: {
    call: /(^| )rspec(?= |$)/,
    files: /\.rb$/,
    filterOptions: [
      '-e',
      '--example',
      '-E',
      '--example-matches',
      '-t',
      '--tag',
      '-P',
      '--pattern',
      '--exclude-pattern',
    ],
    filterSwitches: ['--fail-fast', '--only-failures', '-n', '--next-failure'],
    otherSwitches: /^(-[bcw]|--(backtrace|colou?r|force-colou?r|warnings|tty|no-.*))$/,
    select: absolutePaths,
    directCommand: {
      projectFiles: ['Gemfile', '.rspec'],
      commandFor: ({ source }) =>
        EXAMPLE_GROUP.test(source) && !/\bminitest\b/i.test(source) ? { command: 'bundle exec rspec' } : undefined,
    },
  },
};
