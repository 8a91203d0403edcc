export const OTHER_PIPELINE_FILES = [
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
