// The ignored `vendor` folder of Composer, Bundler, Go or Deno.
import { basename, join } from 'node:path';
import { type DependencySharing, vacantPaths } from '../../execution/dependency-sharing.ts';
import { isFolder, type MirrorPlan, mirror } from '../../execution/mirror.ts';

/** Composer's autoloader finds the project's classes from its own place, and Deno rewrites its manifest. */
const plan: MirrorPlan = (path) => (/^(autoload\.php|bin|composer|manifest\.json)(\/|$)/.test(path) ? 'open' : 'link');

export const vendor: DependencySharing = {
  prepare(loan) {
    for (const path of vacantPaths(loan, (one) => basename(one) === 'vendor')) {
      if (isFolder(join(loan.lender, path))) mirror(join(loan.lender, path), join(loan.checkout, path), plan, loan);
    }
    return {};
  },
};
