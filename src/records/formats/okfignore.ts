import { toText } from '../../model/decode.ts';
import type { Matcher } from '../../model/glob.ts';
import { inFolder, withinFolder } from '../bundles.ts';
import type { FileStore } from '../storage/file-store.ts';

/** The syntax is git's, but the last matching pattern decides even below an excluded folder. */
export async function ignoredIn(store: FileStore, bundle: string): Promise<Matcher> {
  const bytes = await store.bytes(inFolder(bundle, '.okfignore'));
  if (!bytes) return () => false;
  const { default: ignore } = await import('ignore');
  const rules = toText(bytes)
    .split('\n')
    .map((line) => ({
      excludes: !line.startsWith('!'),
      pattern: ignore({ ignorecase: false, allowRelativePaths: true }).add(line.replace(/^!/, '')),
    }));
  return (path) => rules.findLast(({ pattern }) => pattern.ignores(withinFolder(bundle, path)))?.excludes ?? false;
}
