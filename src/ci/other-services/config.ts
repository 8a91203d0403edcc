import type { ToolConfig } from '../../config-diff/tools.ts';
import { yamlPipelineReader } from '../yaml-pipeline.ts';
import { OTHER_PIPELINE_FILES } from './files.ts';

export const CONFIG: ToolConfig = {
  pipelines: [yamlPipelineReader(OTHER_PIPELINE_FILES)],
  unreadPipelines: ['Jenkinsfile', 'Dockerfile', 'Taskfile.yml', 'Rakefile', 'buildspec.yml', 'cloudbuild.yaml'],
};
