import type { CiInstall } from '../ci-install.ts';

/** GitHub's Ubuntu runners have these. */
const ON_RUNNER = ['php', 'composer'];
const PROGRAMS = [...ON_RUNNER, 'phpunit', 'pest', 'paratest', 'simple-phpunit'];

export const CI_INSTALL: CiInstall = {
  runtime: {
    isUsedBy: ({ starts }) => starts(...PROGRAMS),
    setup: () => undefined,
    withoutSetup:
      "The workflow uses the runner's own PHP. If your project needs another, add a step with shivammathur/setup-php before `composer install`.",
  },
  provides: (_, program) => ON_RUNNER.includes(program),
  commands: ({ has }) => (has('composer.json') ? ['composer install --no-interaction --no-progress'] : undefined),
};
