// The files that well-known programs write. What any other program does is seen at stop, when the tree is judged.

import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UNKNOWN } from '../../shell/command.ts';
import { hasAny, readOptions, valuesOf } from '../../shell/options.ts';
import { patchedFiles } from '../patch.ts';
import type { FileAction } from '../protocol.ts';
import { bypassIn, gitOptions } from './bypasses.ts';
import { type Invocation, locatedIn, REDIRECT, readShell } from './invocations.ts';
import { isKind, isPattern } from './locate.ts';

/** Output that an agent saves in order to read it. If it is still there at stop, it is reported then. */
const SCRATCH = /\.(log|out|tmp)$/;

const writes = (paths: readonly string[]): FileAction[] => paths.map((path) => ({ kind: 'write', path }));
const saves = (paths: readonly string[]): FileAction[] => writes(paths.filter((path) => !SCRATCH.test(path)));
const deletes = (paths: readonly string[]): FileAction[] => paths.map((path) => ({ kind: 'delete', path }));

function transfer({ program, args, cwd }: Invocation): FileAction[] {
  const options = readOptions(args, ['-t', '--target-directory', '-S']);
  const [given] = valuesOf(options, '-t', '--target-directory');
  const sources = given === undefined ? options.operands.slice(0, -1) : options.operands;
  const target = given ?? options.operands.at(-1) ?? '';
  const isFolder = (path: string): boolean => isKind(`${locatedIn(cwd, path)}/`, 'isDirectory');
  const into = given !== undefined || target.endsWith('/') || isFolder(target);
  // Whether a scope covers the new place of a folder or a pattern depends on the files behind it.
  const files = sources.filter((source) => !isFolder(source) && !(into && isPattern(source)));
  return [
    ...writes(files.map((source) => (into ? join(target, basename(source)) : target))),
    ...deletes(program === 'mv' ? sources : []),
  ];
}

function inPlace({ program, args, cwd }: Invocation): FileAction[] {
  const options = readOptions(args, ['-e', '-f', '--expression', '--file', '-i?', '-M?', '-I?'], program === 'perl');
  // Only a file that is there can be edited. That leaves out the script, and the suffix that BSD sed takes.
  const files = options.operands.filter((path) => {
    const isScript = /^s\W|[\s;]/.test(path);
    return existsSync(locatedIn(cwd, path)) || (isPattern(path) && !isScript);
  });
  return hasAny(options, '-i', '--in-place') ? writes(files) : [];
}

/** Git keeps one thing of a file's mode: whether its owner may run it. */
function chmod({ args, cwd }: Invocation): FileAction[] {
  const [mode = '', ...paths] = args.filter((arg) => !/^(-[Rfvc]+|--.*)$/.test(arg));
  const grants = /^([0-7]?[1357][0-7]{2}|[ugoa]*[+=]\w*x.*)$/.test(mode);
  if (!grants && !/^[0-7]+$|-\w*x|=/.test(mode)) return [];
  const isSo = (file: string): boolean => isKind(file, 'isFile') && Boolean(statSync(file).mode & 0o100) === grants;
  return writes(paths.filter((path) => !isSo(locatedIn(cwd, path))));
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
  [REDIRECT, ({ args }) => saves(args)],
  ['apply_patch', ({ args, input }) => patchedFiles([...args, input].join('\n'))],
  ['chmod', chmod],
  ['cp', transfer],
  ['dd', ({ args }) => writes(args.flatMap((arg) => /^of=(.+)/.exec(arg)?.[1] ?? []))],
  ['git', git],
  ['ln', transfer],
  ['mv', transfer],
  ['perl', inPlace],
  ['rm', ({ args }) => deletes(readOptions(args).operands)],
  ['sed', inPlace],
  ['tee', ({ args }) => saves(readOptions(args).operands)],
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

/** A file that the line makes, uses and removes again leaves nothing to judge. */
function withoutScratch(files: readonly FileAction[]): FileAction[] {
  const lastAct = new Map(files.map(({ path, kind }) => [path, kind]));
  return files.filter(({ kind, path }) => kind === 'delete' || lastAct.get(path) !== 'delete' || existsSync(path));
}

export interface Effects {
  /** Why the line is refused outright. */
  readonly bypass?: string;
  /** The absolute paths that it writes, as far as they can be told beforehand. */
  readonly files: readonly FileAction[];
  /** Where its programs start. */
  readonly folders?: readonly string[];
  /** What of the line was not read. */
  readonly unchecked?: string;
}

function folderOf({ program, args, cwd }: Invocation): string {
  return program === 'git' ? valuesOf(gitOptions(args), '-C').reduce(locatedIn, cwd) : cwd;
}

export function shellEffects(line: string, cwd: string): Effects {
  const { invocations, unread } = readShell(line, cwd);
  const files = invocations.flatMap(filesOf).filter(({ path }) => !path.includes(UNKNOWN));
  return {
    bypass: invocations.map(bypassIn).find(Boolean),
    files: withoutScratch(files),
    folders: [...new Set(invocations.map(folderOf))].filter((folder) => isKind(`${folder}/`, 'isDirectory')),
    unchecked: unread,
  };
}
