// Files that a build writes, and that some projects commit.
import { extname } from 'node:path';
import { isInFolderNamed } from '../model/fixtures.ts';

/** Projects also keep source and tests in folders with these names. */
const OUTPUT_FOLDERS: ReadonlySet<string> = new Set(['dist', 'build', 'out', 'lib', 'cjs', 'esm']);
/** Nobody writes files in these: they hold packages and sites as they are published. */
const ONLY_OUTPUT = /^((?!(src|tests?|node_modules)\/)[^/]+\/)*(dist|\.next|\.nuxt|build\/lib)\//;

export function isBuildOutput(path: string): boolean {
  return ONLY_OUTPUT.test(path);
}

export function isInOutputFolder(path: string): boolean {
  return isInFolderNamed(path, OUTPUT_FOLDERS);
}

/** For `dist/cart/total.test.js` and for `src/cart/total.test.ts`, this is `cart/total.test`. */
function sharedPart(path: string): string {
  const parts = path.replace(/\.\w+$/, '').split('/');
  return parts.filter((part) => part !== 'src' && !OUTPUT_FOLDERS.has(part)).join('/');
}

/** Returns a function that tells whether a test file is only a built copy of one of the `sources`. */
export function builtCopiesOf(sources: readonly string[]): (path: string) => boolean {
  const byPart = new Map(sources.filter((path) => !isInOutputFolder(path)).map((path) => [sharedPart(path), path]));
  return (path) => {
    const source = isInOutputFolder(path) ? byPart.get(sharedPart(path)) : undefined;
    // Outside the folders that only a build writes to, a copy is known by having been compiled to another language.
    return source !== undefined && (isBuildOutput(path) || extname(source) !== extname(path));
  };
}
