const PROSE_FILE = /\.(md|mdx|markdown|rst|adoc|txt)$|(^|\/)(README|CHANGELOG|CHANGES|LICENSE|AUTHORS)[^/.]*$/i;

/** Whether a file is written for people to read. */
export function isProsePath(path: string): boolean {
  return PROSE_FILE.test(path);
}
