import type { Toolchain } from '../toolchain.ts';
import { CARGO_DETECTION } from './detect.ts';

export const cargo: Toolchain = {
  id: 'cargo',
  detection: CARGO_DETECTION,
  modules: {
    importers: /\.rs$|(^|\/)Cargo\.toml$/,
    extension: /\.rs$/,
    folderModules: /(^|\/)(mod|main)\.\w+$/,
  },
  configPatterns: {
    formats: [{ files: ['.cargo/config'], parser: 'toml' }],
    shared: ['Cargo.toml', 'build.rs', '.cargo/config', '.cargo/config.toml'],
    versions: { files: ['Cargo.toml'] },
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
