import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { IsolatedRun } from '../../execution/cache-isolation.ts';
import type { MirrorPlan } from '../../execution/mirror.ts';
import { mirror } from '../../execution/mirror.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { JVM_FILE } from '../../languages/java/execution.ts';

const SHARED_PART = /^(gradle\.properties|init\.|jdks|wrapper)/;
/** The wrapper locks a file beside the distribution, so the folders down to that one must be writable. */
const WRITABLE_FOLDER = /^(jdks|wrapper(\/[^/]+){0,3})$/;

const homePlan: MirrorPlan = (path) => {
  if (path.endsWith('.lck') || !SHARED_PART.test(path)) return 'skip';
  return WRITABLE_FOLDER.test(path) ? 'open' : 'link';
};

/** Gradle cannot start without writing to its home. A new one gets the user's settings, toolchains and downloads. */
function isolateHome({ folder, paths }: IsolatedRun): NodeJS.ProcessEnv {
  if (!paths.some((path) => JVM_FILE.test(path))) return {};
  const from = process.env.GRADLE_USER_HOME || join(homedir(), '.gradle');
  const to = join(folder, 'gradle');
  if (!existsSync(from)) return { GRADLE_USER_HOME: to };
  mirror(from, to, homePlan, { originals: [], checkout: to });
  return { GRADLE_USER_HOME: to, GRADLE_RO_DEP_CACHE: process.env.GRADLE_RO_DEP_CACHE ?? join(from, 'caches') };
}

export const EXECUTION: ToolExecution = { isolation: { prepare: isolateHome } };
