import type { ToolConfig } from '../../config-diff/tools.ts';
import { yamlPipelineReader } from '../yaml-pipeline.ts';
import { GITLAB_FILES } from './files.ts';

export const CONFIG: ToolConfig = { pipelines: [yamlPipelineReader(GITLAB_FILES)] };
