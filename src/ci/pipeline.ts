// The commands of a repository's CI, on whichever service.
import {
  AT_ROOT,
  type Call,
  type CallContext,
  IGNORED,
  ignoringFailure,
  SWITCHED_OFF,
  through,
} from '../config-diff/commands/call.ts';
import { callsOf } from '../config-diff/commands/shell-calls.ts';
import { dig, mapping, texts } from '../config-diff/formats/data.ts';
import { CI_FILES, WORKFLOW } from '../config-diff/paths.ts';
import type { Project } from '../config-diff/project.ts';
import { workflowCalls } from './github/workflow.ts';

const TRAVIS_DEFAULTS: Readonly<Record<string, string>> = {
  node_js: 'npm test',
  java: 'mvn test',
  go: 'go test ./...',
  rust: 'cargo test --workspace',
  ruby: 'rake test',
};
const COMMAND_KEY = /^(script|test_script|run|command|commands|bash|cmd|sh)$/;

/** The other services all keep shell lines under a few keys, beside a few ways to forgive or park a job. */
function pipelineCalls(data: unknown, outer: CallContext): Call[] {
  return dig(data).flatMap((item) => {
    const node = mapping(item);
    const forgives = node.allow_failure === true || node.continueOnError === true;
    const isParked = /^(manual|never)$/.test(`${node.when}`) || node.condition === false || node.enabled === false;
    const context = ignoringFailure(outer, isParked ? SWITCHED_OFF : forgives && IGNORED);
    return Object.entries(node).flatMap(([key, value]) => [
      ...(COMMAND_KEY.test(key) ? texts(value).flatMap((line) => callsOf(line, context, { errexit: true })) : []),
      ...pipelineCalls(value, context),
    ]);
  });
}

export async function ciFiles(project: Project): Promise<string[]> {
  const workflows = (await project.paths('.github/workflows')).filter((path) => WORKFLOW.test(path));
  const others = await Promise.all(CI_FILES.map((file) => project.first('', [file])));
  return [...workflows, ...others.filter((file) => file !== undefined)];
}

export async function ciCalls(project: Project, file: string): Promise<Call[]> {
  if (WORKFLOW.test(file)) return workflowCalls(project, file);
  const data = mapping(await project.data(file));
  const script = file === '.travis.yml' && TRAVIS_DEFAULTS[`${data.language}`];
  return pipelineCalls({ script, ...data }, through(AT_ROOT, file));
}
