// Turns a PowerShell line into a POSIX one that starts the same programs and writes the same files, as far as the
// guard cares. The result is only read, and never run.
import { shellWord } from '../../model/text.ts';

/** A here-string, a comment, a separator, a redirection, or a word that may have quoted parts. */
const TOKEN =
  /@'\r?\n[\s\S]*?\n'@|@"\r?\n[\s\S]*?\n"@|#.*|&&|\|\||[;|\n(){}]|[\d*]?>>?(?:&\d)?|=|(?:'[^']*'|"(?:`[\s\S]|[^"`])*"|`[\s\S]|\$env:\w+|[^\s;|(){}>'"`&$][^\s;|(){}>'"`&]*|\$\w*)+/gi;
const SEPARATOR = /^(&&|\|\||[;|\n(){}])$/;
const REDIRECTION = /^[\d*]?>>?$/;
const QUOTED_PART = /'([^']*)'|"((?:`[\s\S]|[^"`])*)"/g;
const ENVIRONMENT_VARIABLE = /^\$env:(\w+)(?:=(.*))?$/is;
const UNKNOWN_WORD = '"$unknown"';

interface Cmdlet {
  /** With its aliases, in lower case. */
  readonly names: readonly string[];
  /** The POSIX program that does the same to its paths. */
  readonly program: string;
  /** How many of its arguments without a name are paths. */
  readonly paths: number;
}

const CMDLETS: readonly Cmdlet[] = [
  { names: ['set-content', 'add-content', 'clear-content', 'out-file', 'tee-object', 'ac'], program: 'tee', paths: 1 },
  { names: ['new-item', 'ni'], program: 'touch', paths: 1 },
  { names: ['remove-item', 'ri', 'rm', 'del', 'erase', 'rd', 'rmdir'], program: 'rm', paths: 1 },
  { names: ['move-item', 'mi', 'mv', 'move'], program: 'mv', paths: 2 },
  { names: ['copy-item', 'cpi', 'cp', 'copy'], program: 'cp', paths: 2 },
  { names: ['set-location', 'push-location', 'sl', 'cd', 'chdir', 'pushd'], program: 'cd', paths: 1 },
  { names: ['pop-location', 'popd'], program: 'popd', paths: 0 },
];
const PATH_PARAMETERS = ['-path', '-literalpath', '-filepath'];
/** Every other parameter takes a value. */
const SWITCHES = ['-force', '-recurse', '-append', '-nonewline', '-passthru', '-noclobber', '-whatif', '-verbose'];

function posixWord(token: string): string {
  const hasVariable = token.replace(/'[^']*'|`[\s\S]/g, '').includes('$');
  if (hasVariable) return UNKNOWN_WORD;
  const text = token.replace(QUOTED_PART, (_, single?: string, double?: string) => single ?? double ?? '');
  return shellWord(text.replace(/`([\s\S])/g, '$1'));
}

const posixPath = (token: string): string => posixWord(token.replaceAll('\\', '/'));

function pathsOf({ paths }: Cmdlet, args: readonly string[]): string[] {
  const named: string[] = [];
  const unnamed: string[] = [];
  const destination: string[] = [];
  let parameter: string | undefined;
  for (const arg of args) {
    if (parameter === undefined && arg.startsWith('-')) {
      const isSwitch = SWITCHES.includes(arg.toLowerCase()) || arg.includes(':');
      parameter = isSwitch ? undefined : arg.toLowerCase();
      continue;
    }
    if (parameter === undefined) unnamed.push(arg);
    else if (parameter === '-destination') destination.push(arg);
    else if (PATH_PARAMETERS.includes(parameter)) named.push(arg);
    parameter = undefined;
  }
  return [...[...named, ...unnamed].slice(0, paths - destination.length), ...destination];
}

function posixCommand(words: readonly string[]): string {
  const [first = '', ...args] = words;
  const [, variable, value] = ENVIRONMENT_VARIABLE.exec(first) ?? [];
  if (variable) return `export ${variable.toUpperCase()}=${posixWord(value || (args.at(-1) ?? ''))}`;
  // `$result = git commit …` runs the command too.
  if (first.startsWith('$') && args[0] === '=') return posixCommand(args.slice(1));
  const cmdlet = CMDLETS.find(({ names }) => names.includes(first.toLowerCase()));
  if (!cmdlet) return [posixPath(first), ...args.map(posixWord)].join(' ');
  // A new folder is nothing to git.
  if (cmdlet.program === 'touch' && args.some((arg) => /^['"]?dir/i.test(arg))) return ':';
  return [cmdlet.program, ...pathsOf(cmdlet, args).map(posixPath)].join(' ');
}

export function asPosixLine(line: string): string {
  const lines: string[] = [];
  let words: string[] = [];
  let redirectsNext = false;
  for (const [token] of `${line.replace(/`\r?\n/g, ' ')}\n`.matchAll(TOKEN)) {
    if (SEPARATOR.test(token)) {
      if (words.length > 0) lines.push(posixCommand(words));
      words = [];
    } else if (redirectsNext) lines.push(`: > ${posixPath(token)}`);
    else if (/^@['"]/.test(token)) words.push('$text');
    else if (!/^(#|[\d*]?>)/.test(token)) words.push(token);
    redirectsNext = REDIRECTION.test(token);
  }
  return lines.join('\n');
}
