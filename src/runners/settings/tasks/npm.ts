import { shellWord } from '../../../model/text.ts';
import { type Call, resolved, through } from '../commands/call.ts';
import { callsOf } from '../commands/shell.ts';
import { dig, mapping } from '../formats/data.ts';
import type { Project } from '../project.ts';
import { splitAtDashes, type TaskReader, takeFlag } from './task.ts';

const WORKSPACES = /^(-r|--recursive|--workspaces?|-ws?|--filter|-F|workspaces?)(=|$)/;

export async function scriptsOf(project: Project, manifest: string): Promise<Record<string, unknown>> {
  return mapping(dig(await project.data(manifest), 'scripts')[0]);
}

export const packageScript: TaskReader = async (project, call) => {
  const [manager = '', ...all] = call.words;
  const { values, rest } = takeFlag(all, /^(--prefix|--cwd|--dir|-C)$/);
  const [own, passed] = splitAtDashes(rest);
  const named = own.filter((word) => !word.startsWith('-'));
  const isExplicit = /^run(-script)?$/.test(named[0] ?? '') || manager === 'node';
  const [typed = ''] = named.slice(Number(/^run(-script)?$/.test(named[0] ?? '')));
  const name = manager === 'npm' && /^(t|tst|it|cit|install-test)$/.test(typed) ? 'test' : typed;
  if (own.some((word) => WORKSPACES.test(word))) return undefined;
  if (!isExplicit && (manager === 'bun' || (manager === 'npm' && name !== 'test'))) return undefined;

  const cwd = resolved(call.cwd, values[0] ?? '');
  const manifest = resolved(cwd, 'package.json');
  if (!(await project.has(manifest))) return undefined;
  const scripts = await scriptsOf(project, manifest);
  const context = { ...through(call, manifest), cwd };
  const later = own.slice(own.indexOf(typed) + 1);
  const args = [...(manager === 'npm' ? later.filter((word) => !word.startsWith('-')) : later), ...passed];
  const prefix = /^\/\^?([\w:-]+)(\.[*+])?\$?\/$/.exec(name)?.[1];
  // pnpm takes a regular expression, which in practice is a prefix.
  if (prefix)
    return Object.keys(scripts).flatMap((one) =>
      one.startsWith(prefix) ? { ...context, words: [manager, 'run', one] } : [],
    );
  if (typeof scripts[name] !== 'string') {
    // These run a program of that name when there is no script.
    return manager === 'npm' || name === 'test' ? [] : [{ ...call, cwd, words: [name, ...args] }];
  }
  const lines = [scripts[`pre${name}`], [scripts[name], ...args.map(shellWord)].join(' '), scripts[`post${name}`]];
  return lines.flatMap((line) => (typeof line === 'string' ? callsOf(line, context) : []));
};

/** `npm-run-all` and `concurrently`, which take the names of scripts, with wildcards. */
export const severalScripts: TaskReader = async (project, call) => {
  const names = Object.keys(await scriptsOf(project, resolved(call.cwd, 'package.json')));
  return call.words.slice(1).flatMap((word): Call[] => {
    const [pattern = '', ...args] = word.replace(/^(npm|yarn|pnpm):/, '').split(' ');
    const [start = '', ...end] = pattern.split('*');
    const matching = names.filter((name) =>
      end.length > 0 ? name.startsWith(start) && name.endsWith(end.at(-1) ?? '') : name === pattern,
    );
    if (matching.length === 0) return word.includes(' ') ? callsOf(word, call) : [];
    return matching.map((name) => ({ ...call, words: ['npm', 'run', name, ...args] }));
  });
};
