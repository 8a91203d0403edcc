// Turns the paths and links that a page holds into paths from the project's root.
import { posix } from 'node:path';
import { inFolder } from '../bundles.ts';
import type { Page } from './record.ts';

/** Starts with a scheme such as `https:`, or with `//`. A drive letter such as `C:` is too short to match. */
const URL_START = /^([a-z][a-z0-9+.-]+:|\/\/)/i;
const FRAGMENT_OR_QUERY = /[#?].*/;

export function isUrl(target: string): boolean {
  return URL_START.test(target);
}

/** Resolves `path` against `folder`. Returns undefined if the result is not inside the project. */
export function resolveIn(folder: string, path: string): string | undefined {
  const normalised = posix.normalize(`./${inFolder(folder, path.replaceAll('\\', '/'))}`);
  const resolved = normalised.endsWith('/') ? normalised.slice(0, -1) : normalised;
  const [firstSegment] = resolved.split('/');
  if (firstSegment === '.' || firstSegment === '..' || resolved.includes('\0')) return undefined;
  return resolved;
}

/** Resolves a path that a page holds: against the bundle's root if it starts with a slash, else against the page. */
export function resolveFrom({ path, bundle }: Pick<Page, 'path' | 'bundle'>, written: string): string | undefined {
  return resolveIn(written.startsWith('/') ? bundle : posix.dirname(path), written);
}

function percentDecoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    // A `%` that starts no escape is part of the name.
    return path;
  }
}

/** Returns the file that a link points at, or undefined if it does not point into the project. */
export function linkTarget(page: Page, destination: string): string | undefined {
  const path = percentDecoded(destination.replace(FRAGMENT_OR_QUERY, ''));
  return path === '' || isUrl(destination) ? undefined : resolveFrom(page, path);
}
