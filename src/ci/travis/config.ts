import type { ToolConfig } from '../../config-diff/tools.ts';
import { yamlPipelineReader } from '../yaml-pipeline.ts';
import { TRAVIS_FILES } from './files.ts';

/** What Travis runs for each `language`, if the file has no `script`. */
const DEFAULT_SCRIPTS = new Map([
  ['node_js', 'npm test'],
  ['java', 'mvn test'],
  ['go', 'go test ./...'],
  ['rust', 'cargo test --workspace'],
  ['ruby', 'rake test'],
]);

export const CONFIG: ToolConfig = {
  pipelines: [yamlPipelineReader(TRAVIS_FILES, (data) => ({ script: DEFAULT_SCRIPTS.get(`${data.language}`) }))],
};
