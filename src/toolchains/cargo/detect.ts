import type { Detection } from '../../execution/detect.ts';

const WORKSPACE_TABLE = /^\[workspace\]/m;

export const CARGO_DETECTION: Detection = {
  rank: 30,
  manifests: ['Cargo.toml'],
  testCommand(project) {
    if (!project.has('Cargo.toml')) return undefined;
    return WORKSPACE_TABLE.test(project.read('Cargo.toml')) ? 'cargo test --workspace' : 'cargo test';
  },
};
