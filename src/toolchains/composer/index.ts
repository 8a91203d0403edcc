import type { Toolchain } from '../toolchain.ts';
import { COMPOSER_DETECTION } from './detect.ts';

export const composer: Toolchain = {
  id: 'composer',
  detection: COMPOSER_DETECTION,
  configPatterns: { shared: ['composer.json'], versions: { files: ['composer.json'], version: /\d+(\.[\d*]+)+/g } },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
