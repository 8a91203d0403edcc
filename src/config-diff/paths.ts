// The files of CI services.
import type { ConfigPatterns } from './config-patterns.ts';

export const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
export const CI_FILES = [
  '.gitlab-ci.yml',
  '.travis.yml',
  '.circleci/config.yml',
  'azure-pipelines.yml',
  '.azure-pipelines.yml',
  '.buildkite/pipeline.yml',
  '.drone.yml',
  '.woodpecker.yml',
  'bitbucket-pipelines.yml',
  'appveyor.yml',
  '.appveyor.yml',
];

export const CI_PATTERNS: ConfigPatterns = {
  shared: [...CI_FILES, 'action.yml', 'action.yaml'],
  folders: ['.github'],
  formats: [{ files: ['.gitlab-ci.yml'], parser: async () => (await import('../ci/gitlab/parse.ts')).parsePipeline }],
  // A line past these bounds is not taken for a version bump, so its file is read in full.
  versions: { files: [WORKFLOW], version: /@(?<=^[ -]{1,40}uses: [\w./-]{1,200}@).*/gm },
};
