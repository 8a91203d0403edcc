import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

const PLACES = {
  cache: { variable: 'XDG_CACHE_HOME', inHome: '.cache' },
  data: { variable: 'XDG_DATA_HOME', inHome: '.local/share' },
};

/** Where the user's programs keep such files. The XDG specification says to ignore a relative path. */
export function userFolder(kind: keyof typeof PLACES): string {
  const { variable, inHome } = PLACES[kind];
  const chosen = process.env[variable];
  const usual = (process.platform === 'win32' && process.env.LOCALAPPDATA) || join(homedir(), inHome);
  return chosen && isAbsolute(chosen) ? chosen : usual;
}
