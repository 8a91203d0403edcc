// Where tools keep their settings and caches for one user.
import { mkdirSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parse, TomlError } from 'smol-toml';
import { isMapping } from '../model/digest.ts';
import { namesIn, readText } from '../system/files.ts';

const XDG_DEFAULTS = { cache: '.cache', config: '.config', data: '.local/share', state: '.local/state' };
type Kind = keyof typeof XDG_DEFAULTS;

/** For tools that follow the XDG convention on every system. */
export function xdgFolder(kind: Kind, env: NodeJS.ProcessEnv): string {
  return env[`XDG_${kind.toUpperCase()}_HOME`] || join(homedir(), XDG_DEFAULTS[kind]);
}

/** For tools that follow each system's own convention. */
export function platformFolder(kind: Kind, env: NodeJS.ProcessEnv): string {
  if (process.platform === 'win32') return env.LOCALAPPDATA ?? join(homedir(), 'AppData/Local');
  if (process.platform !== 'darwin') return xdgFolder(kind, env);
  return join(homedir(), 'Library', kind === 'cache' ? 'Caches' : 'Application Support');
}

export function expandHome(path: string): string {
  return path.replace(/^(~|\$HOME|\$\{HOME\})(?=$|[/\\])/, () => homedir());
}

export type Table = Readonly<Record<string, unknown>>;

export function readToml(file: string): Table {
  try {
    return parse(readText(file) ?? '');
  } catch (error) {
    // The tool reads the same file when a command runs it, and says what is wrong.
    if (error instanceof TomlError) return {};
    throw error;
  }
}

export function tableIn(table: Table, key: string): Table {
  const value = table[key];
  return isMapping(value) ? value : {};
}

export function textIn(table: Table, key: string): string | undefined {
  const value = table[key];
  return typeof value === 'string' ? value : undefined;
}

/** Makes `to` a folder of links to the entries of `from`, but for those that it has already or that `except` names. */
export function linkEntries(from: string, to: string, except: readonly string[] = []): void {
  mkdirSync(to, { recursive: true });
  const taken = new Set([...namesIn(to), ...except]);
  for (const name of namesIn(from).filter((one) => !taken.has(one))) {
    symlinkSync(join(from, name), join(to, name), 'junction');
  }
}
