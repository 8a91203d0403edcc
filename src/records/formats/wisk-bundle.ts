// How wisk lays out its records.

export const WISK_BUNDLE = '.wisk/knowledge';
const MANAGED_FOLDER = /^(run-specs|session-types|\w+-policies)\//;

/** wisk keeps its built-in records out of git, so a reference to one leads nowhere in a fresh checkout. */
export function isManagedByWisk(bundle: string, reference: string): boolean {
  return bundle === WISK_BUNDLE && MANAGED_FOLDER.test(reference);
}
