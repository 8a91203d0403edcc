import type { Detection } from '../../execution/detect.ts';

export const GO_DETECTION: Detection = {
  rank: 20,
  manifests: ['go.mod'],
  testCommand: (project) => (project.has('go.mod') ? 'go test ./...' : undefined),
};
