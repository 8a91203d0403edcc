// Most services keep shell lines under a few keys of a YAML file, and have a few ways to let a job fail or not start.

import type { Call, CallContext } from '../config-diff/commands/call.ts';
import { AT_ROOT, enterFile, IGNORED, ignoringFailure, SWITCHED_OFF } from '../config-diff/commands/call.ts';
import { callsOf } from '../config-diff/commands/shell-calls.ts';
import { dig, mapping, texts } from '../config-diff/formats/data.ts';
import type { PipelineReader } from '../config-diff/tools.ts';

type Pipeline = Record<string, unknown>;

const COMMAND_KEYS = new Set(['script', 'test_script', 'run', 'command', 'commands', 'bash', 'cmd', 'sh']);

/** Why a failure of this job or step fails nothing, if that is so. */
function ignoredReasonOf(job: Pipeline): string | undefined {
  const needsPerson = job.when === 'manual' || job.when === 'never';
  if (needsPerson || job.condition === false || job.enabled === false) return SWITCHED_OFF;
  return job.allow_failure === true || job.continueOnError === true ? IGNORED : undefined;
}

function callsIn(data: unknown, outer: CallContext): Call[] {
  return dig(data).flatMap((item) => {
    const job = mapping(item);
    const context = ignoringFailure(outer, ignoredReasonOf(job));
    return Object.entries(job).flatMap(([key, value]) => {
      const lines = COMMAND_KEYS.has(key) ? texts(value) : [];
      return [...lines.flatMap((line) => callsOf(line, context, { errexit: true })), ...callsIn(value, context)];
    });
  });
}

/** `defaultsOf` returns the keys that the service fills in where a pipeline lacks them. */
export function yamlPipelineReader(
  paths: readonly string[],
  defaultsOf?: (pipeline: Pipeline) => Pipeline,
): PipelineReader {
  return {
    async files(project) {
      const found = await Promise.all(paths.map((path) => project.first('', [path])));
      return found.filter((path) => path !== undefined);
    },
    async calls(project, file) {
      const pipeline = mapping(await project.data(file));
      return callsIn({ ...defaultsOf?.(pipeline), ...pipeline }, enterFile(AT_ROOT, file));
    },
  };
}
