// Which files are records. Every check loads this, so it imports no parser.
import { isUnder, KNOWLEDGE_FOLDER } from '../model/layout.ts';
import { WISK_BUNDLE } from './formats/wisk-bundle.ts';

const NEVER_ENTERED = /(^|\/)(\.git|\.venv|node_modules|__pycache__|\.(pytest|mypy|ruff)_cache)\//;

/** The policy's bundles, then those that are found by themselves. New records go to the first. */
export function bundlesOf(configured: readonly string[]): string[] {
  return [...new Set([...configured, KNOWLEDGE_FOLDER, WISK_BUNDLE])];
}

/** A bundle may be the repository's root, whose path is empty. */
export function inFolder(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

export function withinFolder(folder: string, path: string): string {
  return folder === '' ? path : path.slice(folder.length + 1);
}

export function isSearchedFolder(folder: string): boolean {
  return !NEVER_ENTERED.test(`${folder}/`);
}

/** The innermost bundle that a Markdown file belongs to. */
export function bundleOf(bundles: readonly string[], path: string): string | undefined {
  if (!path.endsWith('.md')) return undefined;
  const around = bundles.filter((bundle) => bundle === '' || isUnder(bundle, path));
  const bundle = around.sort((a, b) => b.length - a.length)[0];
  return bundle !== undefined && !NEVER_ENTERED.test(withinFolder(bundle, path)) ? bundle : undefined;
}

/** `index.md` and `log.md` belong to a bundle and are not records. */
export function isReserved(path: string): boolean {
  return /(^|\/)(index|log)\.md$/.test(path);
}
