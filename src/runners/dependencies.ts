import { existsSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const INSTALLED = new Set(['node_modules', '.venv', 'venv', 'vendor']);

/** Lets a checkout use what is installed in the original folder. `ignored` are the paths that git ignores there. */
export function borrowDependencies(original: string, checkout: string, ignored: readonly string[]): void {
  for (const path of ignored.filter((one) => INSTALLED.has(basename(one)))) {
    const link = join(checkout, path);
    if (existsSync(dirname(link)) && !existsSync(link)) symlinkSync(join(original, path), link, 'junction');
  }
}
