// Prettier checks YAML too, and rewrites its quotes as the project's settings say.
import { join } from 'node:path';
import { namesIn, readText } from '../../system/files.ts';

const SETTINGS_FILE = /^(\.prettierrc(\.\w+)?|prettier\.config\.\w+|package\.json)$/;
const SINGLE_QUOTES = /\bsingleQuote["']?\s*[:=]\s*true\b/;

export function prefersSingleQuotes(root: string): boolean {
  return namesIn(root).some((name) => SETTINGS_FILE.test(name) && SINGLE_QUOTES.test(readText(join(root, name)) ?? ''));
}
