// The scripts of one package.json.

import { type Call, enterFile } from '../../config-diff/commands/call.ts';
import { callsOf } from '../../config-diff/commands/shell-calls.ts';
import { tableAt } from '../../config-diff/formats/data.ts';
import { fitsWildcard, resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import type { TaskReader } from '../../config-diff/tools.ts';
import { shellWord } from '../../model/text.ts';
import { isFlag, splitAtDashes, takeFlag } from '../../shell/words.ts';

/** A word that sends a command to the packages of a workspace. */
export const WORKSPACES = /^(-r|--recursive|--workspaces?|-ws?|--filter|-F|workspaces?)(=|$)/;

export async function scriptsOf(project: Project, manifest: string): Promise<Record<string, unknown>> {
  return tableAt(await project.data(manifest), 'scripts');
}

/** The script that a package manager is told to run, and the arguments that it passes on. */
export function scriptNamed(manager: string, words: readonly string[]): { name: string; args: string[] } | undefined {
  const [own, passed] = splitAtDashes(words);
  const [first = '', second = ''] = own.filter((word) => !isFlag(word));
  const saysRun = /^run(-script)?$/.test(first);
  const typed = saysRun ? second : first;
  const name = manager === 'npm' && /^(t|tst|it|cit|install-test)$/.test(typed) ? 'test' : typed;
  const isOwnCommand = manager === 'bun' || (manager === 'npm' && name !== 'test');
  if (isOwnCommand && !saysRun) return undefined;
  // npm keeps the flags before `--` for itself.
  const later = own.slice(own.indexOf(typed) + 1).filter((word) => manager !== 'npm' || !isFlag(word));
  return { name, args: [...later, ...passed] };
}

export const packageScript: TaskReader = async (project, call) => {
  const [manager = '', ...words] = call.words;
  const { values: folders, rest } = takeFlag(words, /^(--prefix|--cwd|--dir|-C)$/);
  const cwd = resolved(call.cwd, folders[0] ?? '');
  const manifest = resolved(cwd, 'package.json');
  const script = scriptNamed(manager, rest);
  const isForWorkspace = splitAtDashes(rest)[0].some((word) => WORKSPACES.test(word));
  if (!script || isForWorkspace || !(await project.has(manifest))) return undefined;

  const { name, args } = script;
  const scripts = await scriptsOf(project, manifest);
  const context = { ...enterFile(call, manifest), cwd };
  // pnpm takes a regular expression, which in practice is a prefix.
  const prefix = /^\/\^?([\w:-]+)(\.[*+])?\$?\/$/.exec(name)?.[1];
  if (prefix) {
    const names = Object.keys(scripts).filter((one) => one.startsWith(prefix));
    return names.map((one) => ({ ...context, words: [manager, 'run', one] }));
  }
  if (typeof scripts[name] !== 'string') {
    // The other managers run a program of that name when there is no script.
    return manager === 'npm' || name === 'test' ? [] : [{ ...call, cwd, words: [name, ...args] }];
  }
  const lines = [scripts[`pre${name}`], [scripts[name], ...args.map(shellWord)].join(' '), scripts[`post${name}`]];
  project.countAsRead(lines.join('').length);
  return lines.flatMap((line) => (typeof line === 'string' ? callsOf(line, context) : []));
};

/** `npm-run-all` and `concurrently`, which take the names of scripts, with wildcards. */
export const severalScripts: TaskReader = async (project, call) => {
  const scripts = await scriptsOf(project, resolved(call.cwd, 'package.json'));
  return call.words.slice(1).flatMap((word): Call[] => {
    const [pattern = '', ...args] = word.replace(/^(npm|yarn|pnpm):/, '').split(' ');
    const names = pattern.includes('*') ? Object.keys(scripts) : [pattern];
    const matching = names.filter((name) => Object.hasOwn(scripts, name) && fitsWildcard(pattern, name));
    if (matching.length === 0) return word.includes(' ') ? callsOf(word, call) : [];
    return matching.map((name) => ({ ...call, words: ['npm', 'run', name, ...args] }));
  });
};
