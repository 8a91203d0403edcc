// Programs that only start another: `npx jest`, `uv run pytest`, `python -m pytest`, `env A=1 make test`.
import { launchAt, startedProgram } from '../../shell/launchers.ts';
import { nameOf } from '../names.ts';
import type { Call } from './call.ts';

const INSTALLED =
  /^\/|^\$.*\/|node_modules\/|venv\/|\/bin\/(go|python|pytest)|(^|\/)(mvnw|gradlew|manage\.py|setup\.py)/;

/** The program's bare name: a path into installed packages, a version or an ending does not matter. */
export function programOf(written: string): string {
  const word = written.replace(/^\$\((?:yarn bin|which|command -v) ([\w-]+)\)$/, '$1');
  const name = INSTALLED.test(word) ? nameOf(word).replace(/\.([cm]?js|exe|cmd)$/, '') : word;
  return name.replace(/(?<=\w)@[\w.^~-]+$/, '').replace(/^\$\{\w+\}(?=[a-z])/, '');
}

/** Returns the command that `call` starts, if it is a launcher. */
export function launched(call: Call): Call | undefined {
  const launch = launchAt(call.words);
  // The project's scripts were looked at before, so this is a task whose definition is not known.
  if (!launch || launch.launcher.prefersScripts) return undefined;
  const { path, args, env } = startedProgram(call.words, call.env, [launch]);
  return { ...call, env, words: [path, ...args] };
}
