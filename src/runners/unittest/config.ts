// The options of unittest and the runners built on it that bear on the tests, and where they can be set.

import { tagsListedIn } from '../../config-diff/compare/tags.ts';
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { PYTHON_RUNNERS } from '../../languages/python/runner-settings.ts';

const DOTTED_NAME = /^\w+(\.\w+)+$/;

/** Tests are also named as modules, which may go on to a class and a method: `tests.test_cart.TestTotal`. */
function asPath(arg: string): string {
  if (!DOTTED_NAME.test(arg) || arg.endsWith('.py')) return arg;
  return arg.replace(/\.(?=[A-Z])/, '::').replaceAll('.', '/');
}

const SETTINGS: RunnerSettings = {
  name: 'unittest',
  family: PYTHON_RUNNERS,
  command: /^(unittest( discover)?|nosetests|nose2|trial|(setup\.py|manage\.py|django-admin) test)(?= |$)/,
  options: {
    match: ['pattern'],
    within: [POSITIONAL, 'start-directory'],
    only: ['k', 'tag'],
    skip: ['exclude-tag'],
    lenient: ['help'],
  },
  aliases: { p: 'pattern', s: 'start-directory' },
  switches: ['b', 'f', 'buffer', 'failfast'],
  anyFolderOptions: ['pattern'],
  rewriteArguments: (args) => args.map(asPath),
  collects: /(^|\/)test[^/]*\.py$/,
  tags: tagsListedIn('excludetag'),
  runsAlone: { files: /\.py$/ },
};

export const CONFIG: ToolConfig = { runners: [SETTINGS] };
