// Follows a shell line to the programs that it would start, in order.
import { homedir } from 'node:os';
import { basename, isAbsolute, resolve } from 'node:path';
import { type Command, forEachChild, parse, type Redirection, type SyntaxNode, type Word, type WordPart } from 'unbash';
import { readOptions } from '../../shell/options.ts';
import { unwrapped } from './wrappers.ts';

/** Stands for text that only running the line would tell. */
export const UNKNOWN = '\0';
/** A redirection into a file is listed as a program of this name, with the file as its argument. */
export const REDIRECT = '>';
/** A shell that is nested too deeply to be followed is listed as a program of this name. */
export const NOT_FOLLOWED = `${UNKNOWN}sh`;
export const MAX_NESTING = 8;

export interface Invocation {
  readonly program: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  readonly cwd: string;
  /** A here-document or here-string. */
  readonly input?: string;
}

interface Shell {
  cwd: string;
  readonly env: Record<string, string>;
  readonly depth: number;
}

const fork = (shell: Shell): Shell => ({ ...shell, env: { ...shell.env } });

/** `..` after an unknown folder does not lead back to a known one. */
export function locatedIn(cwd: string, path: string): string {
  return path.includes(UNKNOWN) || (cwd.includes(UNKNOWN) && !isAbsolute(path)) ? UNKNOWN : resolve(cwd, path);
}

function partValue(part: WordPart, shell: Shell): string {
  if ('value' in part) return part.value;
  if (part.type === 'DoubleQuoted') return part.parts.map((inner) => partValue(inner, shell)).join('');
  const name = /^\$\{?(\w+)\}?$/.exec(part.text)?.[1] ?? '';
  return name === 'PWD' ? shell.cwd : Object.hasOwn(shell.env, name) ? `${shell.env[name]}` : UNKNOWN;
}

function wordValue(word: Word, shell: Shell): string {
  const value = word.parts?.map((part) => partValue(part, shell)).join('') ?? word.value;
  return word.text.startsWith('~') ? value.replace(/^~(?=\/|$)/, homedir()) : value;
}

function inputOf(redirects: readonly Redirection[], shell: Shell): string | undefined {
  const last = redirects.findLast(({ type }) => type !== 'Redirect');
  return last?.type === 'HereDoc' ? last.body.text : last?.target && wordValue(last.target, shell);
}

/** The line that a shell is told to run. Given none, it is reading from a pipe, which `previous` may fill. */
function scriptOf({ program, args, input }: Invocation, previous?: Invocation): string | undefined {
  if (program === 'eval') return args.join(' ');
  if (!/^(ba|z|da|k)?sh$/.test(program)) return undefined;
  const { flags, operands } = readOptions(args, ['-o', '-O']);
  if (flags.has('-c')) return operands[0];
  const piped = /^(echo|printf)$/.test(previous?.program ?? '') ? previous?.args.join(' ') : previous?.input;
  return operands.length === 0 ? (input ?? piped) : undefined;
}

function visitCommand(command: Command, shell: Shell, found: Invocation[]): void {
  const exports = !command.name || /^(export|declare|typeset|readonly|local)$/.test(command.name.value);
  const env = exports ? shell.env : { ...shell.env };
  for (const node of [...command.prefix, ...command.args]) {
    if (node.type === 'Assignment')
      env[node.name] = node.value.type === 'Word' ? wordValue(node.value, shell) : UNKNOWN;
  }
  const words = [command.name, ...command.args].flatMap((word) =>
    word?.type === 'Word' ? wordValue(word, shell) : [],
  );
  const [path, ...args] = exports ? [] : unwrapped(words, env);
  if (path === undefined) return;
  const program = basename(path).replace(/\.(exe|cmd)$/, '');
  if (program === 'cd' || program === 'pushd' || program === 'popd') {
    const [folder = UNKNOWN] = readOptions(args).operands;
    shell.cwd = locatedIn(shell.cwd, folder === '-' ? UNKNOWN : folder);
    return;
  }
  const invocation = { program, args, env, cwd: shell.cwd, input: inputOf(command.redirects, shell) };
  const previous = found.findLast((one) => one.program !== REDIRECT);
  const script = scriptOf(invocation, previous);
  if (script === undefined) found.push(invocation);
  else if (shell.depth < MAX_NESTING) visit(parse(script), { cwd: shell.cwd, env, depth: shell.depth + 1 }, found);
  else found.push({ ...invocation, program: NOT_FOLLOWED });
}

function visit(node: SyntaxNode, outer: Shell, found: Invocation[]): void {
  const shell = /^(Subshell|CommandExpansion|ProcessSubstitution)$/.test(node.type) ? fork(outer) : outer;
  if (node.type === 'For') shell.env[node.name.value] = UNKNOWN;
  forEachChild(node, (child) => visit(child, shell, found));
  if (node.type === 'Command') visitCommand(node, shell, found);
  if (node.type === 'Redirect' && node.target && node.operator.includes('>')) {
    const path = wordValue(node.target, shell);
    const isDescriptor = node.operator === '>&' && /^(\d+-?|-)$/.test(path);
    if (!isDescriptor) found.push({ program: REDIRECT, args: [path], env: {}, cwd: shell.cwd });
  }
}

export function readShell(line: string, cwd: string): Invocation[] {
  const found: Invocation[] = [];
  visit(parse(line), { cwd, env: { HOME: homedir() }, depth: 0 }, found);
  return found;
}
