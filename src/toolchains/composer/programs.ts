// The programs of Composer's packages find the project's classes from their own place, as in `../../autoload.php`.

import { join, posix } from 'node:path';
import { readText } from '../../system/files.ts';

function installedPackages(vendor: string): unknown[] {
  try {
    const installed = JSON.parse(readText(join(vendor, 'composer/installed.json')) ?? '[]');
    // Composer 1 writes only the list.
    const packages: unknown = installed?.packages ?? installed;
    return Array.isArray(packages) ? packages : [];
  } catch {
    return []; // Composer will say what is wrong with it.
  }
}

/** The paths of the packages' programs, from the folder `vendor`. */
export function programsIn(vendor: string): string[] {
  return installedPackages(vendor).flatMap((entry) => {
    const { name, bin = [] } = Object(entry);
    return [bin].flat().map((path) => posix.join(`${name}`, `${path}`));
  });
}
