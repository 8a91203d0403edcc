// Runners cache what they compile and log what they run. During hidden tests all of that goes to a throwaway folder.
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { mirror } from '../execution/mirror.ts';
import { namesIn } from '../system/files.ts';
import type { Key } from './keys.ts';
import { JVM } from './selectors.ts';
import type { Suite } from './suite.ts';

/** Each gets a folder of its own. */
const REDIRECTED = ['XDG_CACHE_HOME', 'npm_config_cache', 'npm_config_logs_dir', 'CACHE_DIR', 'GOCACHE', 'GOTMPDIR'];
/** Settings that send code, or what is made of it, to a place of the user's choosing. */
const DROPPED =
  /^(NODE_COMPILE_CACHE|NODE_V8_COVERAGE|PYTHONPYCACHEPREFIX|COVERAGE_FILE|BABEL_CACHE_PATH|GOCOVERDIR|GOCACHEPROG)$/;

function userCache(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  return process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache');
}

/** Without its cache, Go compiles the standard library again. Links let it read the old entries and add none. */
function lendGoCache(to: string): void {
  const from = process.env.GOCACHE || join(userCache(), 'go-build');
  for (const shelf of namesIn(from).filter((name) => /^[0-9a-f]{2}$/.test(name))) {
    mkdirSync(join(to, shelf));
    for (const entry of namesIn(join(from, shelf))) symlinkSync(join(from, shelf, entry), join(to, shelf, entry));
  }
}

/** Gradle cannot start without writing to its home. A new one gets the user's settings, toolchains and downloads. */
function lendGradleHome(to: string): NodeJS.ProcessEnv {
  const from = process.env.GRADLE_USER_HOME || join(homedir(), '.gradle');
  if (!existsSync(from)) return { GRADLE_USER_HOME: to };
  const plan = (path: string) => {
    if (path.endsWith('.lck') || !/^(gradle\.properties|init\.|jdks|wrapper)/.test(path)) return 'skip';
    // The wrapper locks a file beside the distribution.
    return /^(jdks|wrapper(\/[^/]+){0,3})$/.test(path) ? 'open' : 'link';
  };
  mirror(from, to, plan, { originals: [], checkout: to });
  return { GRADLE_USER_HOME: to, GRADLE_RO_DEP_CACHE: process.env.GRADLE_RO_DEP_CACHE ?? join(from, 'caches') };
}

/** Programs that are installed in the user's cache folder, and must still be found. */
function installed(): NodeJS.ProcessEnv {
  const places = { COREPACK_HOME: 'node/corepack', PLAYWRIGHT_BROWSERS_PATH: 'ms-playwright' };
  const paths = Object.entries(places).map(([name, path]) => [name, join(userCache(), path)] as const);
  return Object.fromEntries(paths.filter(([name, path]) => !process.env[name] && existsSync(path)));
}

/** Fills `folder`, and returns what must change in a command's environment for this suite to run in `root`. */
export function isolateCaches(folder: string, root: string, suite: Suite, key: Key): NodeJS.ProcessEnv {
  const own = Object.fromEntries(REDIRECTED.map((name) => [name, join(folder, name.toLowerCase())]));
  const temporary = join(folder, 'tmp');
  for (const path of [temporary, ...Object.values(own)]) mkdirSync(path, { recursive: true });
  if (process.platform !== 'win32' && suite.files.some(({ path }) => path.endsWith('.go'))) {
    lendGoCache(join(folder, 'gocache'));
  }
  const holdsKey = (value = ''): boolean => key.identities.some((identity) => value.toUpperCase().includes(identity));
  const dropped = Object.entries(process.env).filter(([name, value]) => DROPPED.test(name) || holdsKey(value));
  return {
    ...installed(),
    ...Object.fromEntries(dropped.map(([name]) => [name, undefined])),
    ...own,
    ...(suite.files.some(({ path }) => JVM.test(path)) && lendGradleHome(join(folder, 'gradle'))),
    TMPDIR: temporary,
    TMP: temporary,
    TEMP: temporary,
    CARGO_TARGET_DIR: join(root, 'target'),
    CARGO_BUILD_BUILD_DIR: join(root, 'target'),
    RUSTC_WRAPPER: '',
    CARGO_NET_OFFLINE: 'true',
    UV_NO_SYNC: '1',
    npm_config_update_notifier: 'false',
    // Elsewhere jest and vitest write a missing snapshot, and pass.
    CI: 'true',
    ...(suite.origin === 'waker' && {
      WAKER_REPO: root,
      PYTHONPATH: [root, process.env.PYTHONPATH].filter(Boolean).join(delimiter),
    }),
  };
}
