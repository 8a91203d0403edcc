import type { CiInstall, CiProject } from '../ci-install.ts';
import { GEMFILES } from './detect.ts';

const PROGRAMS = ['bundle', 'bundler', 'ruby', 'rspec', 'rake', 'rails'];

/** The runner's own folder of gems belongs to root. Later steps use this one too. */
const IN_OWN_GEM_HOME = [
  'export GEM_HOME="$RUNNER_TEMP/gems" PATH="$RUNNER_TEMP/gems/bin:$PATH"',
  'echo "$GEM_HOME/bin" >> "$GITHUB_PATH" && echo "GEM_HOME=$GEM_HOME" >> "$GITHUB_ENV"',
];

const hasGemfile = ({ has }: CiProject): boolean => GEMFILES.some(has);

export const CI_INSTALL: CiInstall = {
  runtime: {
    isUsedBy: ({ starts }) => starts(...PROGRAMS),
    setup: () => undefined,
    withoutSetup:
      "The workflow uses the runner's own Ruby. If your project needs another, add a step with ruby/setup-ruby before `bundle install`.",
  },
  provides: (project, program) =>
    ['ruby', 'gem'].includes(program) || (hasGemfile(project) && PROGRAMS.includes(program)),
  commands: (project) =>
    hasGemfile(project)
      ? [...IN_OWN_GEM_HOME, 'command -v bundle || gem install --no-document bundler', 'bundle install']
      : undefined,
};
