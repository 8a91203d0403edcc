// Cargo tells a fresh build by file times, and would take the build of another tree for this one's. So a checkout has a
// target folder of its own, which starts with what the user has built of other people's crates.
import { constants, cpSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import {
  type DependencySharing,
  freeIgnoredPaths,
  type Prepared,
  type SharingContext,
} from '../../execution/dependency-sharing.ts';
import { isFreePath, namesIn, readText, readTextWithin } from '../../system/files.ts';

/** Large, and replaced by a new file, never written to, if a crate has to be built again. */
const LIBRARY = /\.(rlib|rmeta|so|dylib)$/;
const COPY = { recursive: true, preserveTimestamps: true, mode: constants.COPYFILE_FICLONE };

/** Whether the project's or the user's settings for cargo hold `key`. */
export function cargoSets(key: string, checkout: string, env: NodeJS.ProcessEnv): boolean {
  const home = env.CARGO_HOME ?? join(homedir(), '.cargo');
  const texts = ['config.toml', 'config'].flatMap((name) => [
    readTextWithin(checkout, join('.cargo', name)),
    readText(join(home, name)),
  ]);
  return texts.some((text = '') => RegExp(`^[^#\\n]*\\b${key}\\s*=`, 'm').test(text));
}

/** The packages of a lock file that come from a registry or from git. */
function foreignCrates(lock: string): Set<string> {
  const packages = lock.split('[[package]]').map((entry) => ({
    name: /^name = "(.*)"/m.exec(entry)?.[1] ?? '',
    isOwn: !/^source = /m.test(entry),
  }));
  const own = new Set(packages.filter(({ isOwn }) => isOwn).map(({ name }) => name));
  return new Set(packages.map(({ name }) => name).filter((name) => !own.has(name)));
}

function hashOf(name: string): string | undefined {
  return /-([0-9a-f]{16})(\.|$)/.exec(name)?.[1];
}

/** `from` is a profile's folder, such as target/debug. All that cargo keeps of one build carries one hash. */
function lendProfile(from: string, to: string, crates: ReadonlySet<string>): void {
  const builds = namesIn(join(from, '.fingerprint')).filter((name) => crates.has(name.replace(/-\w+$/, '')));
  const hashes = new Set(builds.map(hashOf));
  for (const folder of builds.length > 0 ? ['.fingerprint', 'build', 'deps'] : []) {
    mkdirSync(join(to, folder), { recursive: true });
    for (const name of namesIn(join(from, folder)).filter((one) => hashes.has(hashOf(one)))) {
      const [source, path] = [join(from, folder, name), join(to, folder, name)];
      if (LIBRARY.test(name) && process.platform !== 'win32') symlinkSync(source, path);
      else cpSync(source, path, COPY);
    }
  }
}

function prepare(sharing: SharingContext, env: NodeJS.ProcessEnv): Prepared {
  const { sourceRoot, checkout, ignored } = sharing;
  for (const path of freeIgnoredPaths(sharing, (one) => basename(one) === 'Cargo.lock'))
    cpSync(join(sourceRoot, path), join(checkout, path));
  const targets = new Map(ignored.filter((path) => basename(path) === 'target').map((path) => [path, path]));
  if (env.CARGO_TARGET_DIR && existsSync(join(checkout, 'Cargo.toml'))) targets.set('target', env.CARGO_TARGET_DIR);
  for (const [path, built] of targets) {
    if (!isFreePath(checkout, path)) continue;
    const crates = foreignCrates(readTextWithin(checkout, join(dirname(path), 'Cargo.lock')) ?? '');
    const from = resolve(sourceRoot, built);
    for (const profile of namesIn(from)) lendProfile(join(from, profile), join(checkout, path, profile), crates);
  }
  const own = join(checkout, 'target');
  return {
    env: {
      CARGO_TARGET_DIR: cargoSets('target-dir', checkout, env) ? own : undefined,
      CARGO_BUILD_TARGET_DIR: undefined,
      CARGO_BUILD_BUILD_DIR: cargoSets('build-dir', checkout, env) ? own : undefined,
    },
  };
}

export const CARGO_DEPENDENCIES: DependencySharing = { prepare };
