// The files that well-known programs write. What any other program does is seen at stop, when the tree is judged.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { FileAction } from '../protocol.ts';
import { patchedFiles } from '../tools.ts';
import { bypassIn, gitOptions } from './bypasses.ts';
import { hasAny, readOptions, valuesOf } from './options.ts';
import { isKind } from './places.ts';
import { type Invocation, locatedIn, readShell, UNKNOWN } from './shell.ts';

/** Output that an agent saves in order to read it. If it is still there at stop, it is reported then. */
const SCRATCH = /\.(log|out|tmp)$/;

const writes = (paths: readonly string[]): FileAction[] => paths.map((path) => ({ kind: 'write', path }));
const deletes = (paths: readonly string[]): FileAction[] => paths.map((path) => ({ kind: 'delete', path }));

function transfer({ program, args, cwd }: Invocation): FileAction[] {
  const options = readOptions(args, ['-t', '--target-directory', '-S']);
  const [given] = valuesOf(options, '-t', '--target-directory');
  const sources = given === undefined ? options.operands.slice(0, -1) : options.operands;
  const target = given ?? options.operands.at(-1) ?? '';
  const isFolder = (path: string): boolean => isKind(`${locatedIn(cwd, path)}/`, 'isDirectory');
  const into = given !== undefined || target.endsWith('/') || isFolder(target);
  // Whether a scope covers a folder's new place depends on the files in it.
  const files = sources.filter((source) => !isFolder(source));
  return [
    ...writes(files.map((source) => (into ? join(target, basename(source)) : target))),
    ...deletes(program === 'mv' ? sources : []),
  ];
}

function inPlace({ args }: Invocation): FileAction[] {
  const scripts = ['-e', '-f', '--expression', '--file'];
  const options = readOptions(args, [...scripts, '-i?', '-M?', '-I?']);
  // BSD sed takes the suffix as a word of its own, which is nearly always empty.
  const operands = options.operands.filter((operand) => operand !== '');
  return hasAny(options, '-i', '--in-place') ? writes(operands.slice(hasAny(options, ...scripts) ? 0 : 1)) : [];
}

function touch({ args, cwd }: Invocation): FileAction[] {
  return writes(readOptions(args, ['-d', '-r', '-t']).operands.filter((path) => !existsSync(locatedIn(cwd, path))));
}

function git(invocation: Invocation): FileAction[] {
  const options = gitOptions(invocation.args);
  const [program = '', ...args] = options.operands;
  const cwd = valuesOf(options, '-C').reduce(locatedIn, invocation.cwd);
  const acts = /^(rm|mv)$/.test(program) && !hasAny(readOptions(args), '-n', '--dry-run', '--cached');
  return acts ? filesOf({ ...invocation, program, args, cwd }) : [];
}

const PROGRAMS = new Map<string, (invocation: Invocation) => FileAction[]>([
  ['apply_patch', ({ args, input }) => patchedFiles([...args, input].join('\n'))],
  ['chmod', ({ args }) => writes(args.filter((arg) => !/^(-[Rfvc]+|--.*)$/.test(arg)).slice(1))],
  ['cp', transfer],
  ['dd', ({ args }) => writes(args.flatMap((arg) => /^of=(.+)/.exec(arg)?.[1] ?? []))],
  ['git', git],
  ['ln', transfer],
  ['mv', transfer],
  ['perl', inPlace],
  ['rm', ({ args }) => deletes(readOptions(args).operands)],
  ['sed', inPlace],
  ['tee', ({ args }) => writes(readOptions(args).operands.filter((path) => !SCRATCH.test(path)))],
  ['touch', touch],
  ['truncate', ({ args }) => writes(readOptions(args, ['-s', '-r', '--size']).operands)],
  ['unlink', ({ args }) => deletes(args)],
]);

function filesOf(invocation: Invocation): FileAction[] {
  const actions = PROGRAMS.get(invocation.program)?.(invocation) ?? [];
  // `{}` is where xargs puts a name.
  const named = actions.filter(({ path }) => path !== '' && !path.includes('{}'));
  return named.map((action) => ({ ...action, path: locatedIn(invocation.cwd, action.path) }));
}

/** Why the line is refused outright, and the absolute paths that it writes, as far as they can be told beforehand. */
export function shellEffects(line: string, cwd: string): { bypass?: string; files: FileAction[] } {
  const { invocations, redirects } = readShell(line, cwd);
  const targets = redirects.filter((path) => !SCRATCH.test(path));
  return {
    bypass: invocations.map(bypassIn).find(Boolean),
    files: [...writes(targets), ...invocations.flatMap(filesOf)].filter(({ path }) => !path.includes(UNKNOWN)),
  };
}
