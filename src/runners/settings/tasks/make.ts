// Makefiles and justfiles: rules with prerequisites and recipes, and variables.
import { type Call, type Context, guarded, IGNORED, mooted, resolved, through } from '../commands/call.ts';
import { callsOf } from '../commands/shell.ts';
import type { Project } from '../project.ts';
import { type TaskReader, takeFlag } from './task.ts';

interface Rule {
  readonly file: string;
  readonly needs: readonly string[];
  /** An earlier rule for the same target, whose recipe this one replaces unless it `adds` to it. */
  readonly earlier?: Rule;
  readonly adds: boolean;
  readonly recipe: { readonly line: string; readonly conditions: readonly string[] }[];
}

interface Makefile {
  readonly rules: Map<string, Rule>;
  readonly variables: Map<string, string>;
  readonly files: string[];
}

const NAMES = { make: ['GNUmakefile', 'makefile', 'Makefile'], just: ['justfile', 'Justfile', '.justfile'] };
const MAX_EXPANSIONS = 200;
const MAX_LENGTH = 1 << 14;
const ASSIGNMENT = /^(?:(?:export|override) +)*([\w.-]+)\s*([:?+!]{0,2})=\s*(.*)$/;

/** A variable that nothing sets is empty, unless it is one of the folders that make itself provides. */
function expand(text: string, variables: ReadonlyMap<string, string>): string {
  let budget = MAX_EXPANSIONS;
  const fill = (part: string): string =>
    part.replace(/\$\$|\$\(([\w.-]+)\)|\$\{([\w.-]+)\}|\{\{ *([\w-]+) *\}\}/g, (whole, ...groups: unknown[]) => {
      const name = groups.slice(0, 3).find(Boolean);
      const known = name === 'MAKE' ? 'make' : variables.get(`${name}`);
      if (!name || (known === undefined && /PATH|DIR|HOME|ROOT/.test(`${name}`))) return whole;
      return known !== undefined && budget-- > 0 ? fill(known.slice(0, MAX_LENGTH)) : '';
    });
  return fill(text).slice(0, MAX_LENGTH);
}

async function read(project: Project, file: string, cwd: string, into: Makefile): Promise<Makefile> {
  const { rules, variables, files } = into;
  const isJust = /justfile$/i.test(file);
  files.push(file);
  let current: Rule[] = [];
  const conditions: string[] = [];
  for (const raw of ((await project.text(file)) ?? '').replace(/\\\n\s*/g, ' ').split('\n')) {
    const line = raw.replace(/(^|\s)#.*/, '').trim();
    const [, name, operator = '', value = ''] = ASSIGNMENT.exec(line) ?? [];
    const [, targets, needs = '', inline] = /^@?([^:]+)::?([^;]*)(?:;(.*))?$/.exec(expand(line, variables)) ?? [];
    if (raw.startsWith('\t') || (isJust && raw.startsWith(' '))) {
      for (const { recipe } of current) recipe.push({ line: raw.trim(), conditions: [...conditions] });
    } else if (/^ifn?(eq|def)\b/.test(line)) conditions.push(`only \`${line}\``);
    else if (line === 'endif') conditions.pop();
    else if (name) {
      const old = variables.get(name);
      const text = isJust ? value.replace(/^(["'])(.*)\1$/, '$2') : value;
      if (operator !== '?' || old === undefined)
        variables.set(
          name,
          operator === '+' ? `${old ?? ''} ${text}` : operator.startsWith(':') ? expand(text, variables) : text,
        );
    } else if (/^[-s]?include /.test(line)) {
      for (const path of expand(line, variables)
        .split(/\s+/)
        .slice(1)
        .map((word) => resolved(cwd, word))) {
        if (!files.includes(path)) await read(project, path, cwd, into);
      }
    } else if (targets && !/^\$\(\w+ /.test(line)) {
      const [, local, , setting = ''] = ASSIGNMENT.exec(needs.trim()) ?? [];
      if (local) variables.set(local, setting);
      current = targets
        .trim()
        .split(/\s+/)
        .slice(0, isJust ? 1 : undefined)
        .map((target) => {
          const old = rules.get(target);
          const all = [...(old?.needs ?? []), ...(local ? [] : (needs.match(/[^\s|()]+/g) ?? []))];
          const rule: Rule = {
            file,
            needs: all,
            recipe: [],
            earlier: old,
            adds: conditions.length > 0 || line.includes('::'),
          };
          rules.set(target, rule);
          if (inline) rule.recipe.push({ line: inline.trim(), conditions: [] });
          return rule;
        });
    }
  }
  return into;
}

function recipesOf(rule: Rule): Rule[] {
  const { earlier, adds, recipe } = rule;
  return [...(earlier && (adds || recipe.length === 0) ? recipesOf(earlier) : []), rule];
}

function callsFor(target: string, makefile: Makefile, context: Context, done: Set<string>): Call[] {
  const { rules, variables } = makefile;
  const rule = rules.get(target);
  if (!rule || done.has(target)) return [];
  done.add(target);
  const ignoring = rules.get('.IGNORE')?.needs;
  const shell = `${variables.get('SHELL') ?? 'sh'} ${variables.get('.SHELLFLAGS') ?? ''}`;
  const forgives =
    ignoring?.length === 0 ||
    ignoring?.includes(target) ||
    /^(\S*\/)?(true|echo|:) /.test(shell) ||
    /(^| )(-[a-z]*[in]\b|--ignore-errors|--dry-run)/.test(variables.get('MAKEFLAGS') ?? '');
  const options = { errexit: / -\w*e/.test(shell), pipefail: shell.includes('pipefail') };
  const own = recipesOf(rule).flatMap(({ file, recipe }) => {
    const isOneScript = rules.has('.ONESHELL') || recipe[0]?.line.startsWith('#!');
    const scripts = isOneScript
      ? [{ line: recipe.map(({ line }) => line.replace(/^@/, '')).join('\n'), conditions: [] }]
      : recipe;
    return scripts.flatMap(({ line, conditions }) => {
      const [, marks = '', script = ''] = /^([-@+\s]*)(.*)$/s.exec(expand(line, variables)) ?? [];
      const here = mooted(guarded(through(context, file), ...conditions), (forgives || marks.includes('-')) && IGNORED);
      return callsOf(script.replaceAll('$$', '$').replaceAll('$(shell ', '$('), here, options);
    });
  });
  return [...rule.needs.flatMap((need) => callsFor(need, makefile, context, done)), ...own];
}

export const makeTarget: TaskReader = async (project, call) => {
  const [program, ...args] = call.words;
  const folders = takeFlag(args, /^(-C|--directory)$/);
  const { values, rest } = takeFlag(folders.rest, /^(-f|--file|--justfile)$/);
  const cwd = resolved(call.cwd, folders.values[0] ?? '');
  const file = await project.first(cwd, values.length > 0 ? values : NAMES[program === 'just' ? 'just' : 'make']);
  if (!file) return undefined;

  const makefile = await read(project, file, cwd, {
    rules: new Map(),
    variables: new Map(Object.entries(call.env)),
    files: [],
  });
  const { rules, variables, files } = makefile;
  for (const [, name = '', , value = ''] of rest.map((arg) => ASSIGNMENT.exec(arg) ?? [])) variables.set(name, value);
  const env = Object.fromEntries([...variables].map(([name, value]) => [name, expand(value, variables)]));
  const isDry = rest.some((arg) => /^(-[in]|--ignore-errors|--dry-run)$/.test(arg));
  const context = mooted({ ...files.reduce(through, call), cwd, env }, isDry && IGNORED);
  const named = rest.filter((arg) => !/^-|=|^\d+$/.test(arg));
  const targets =
    named.length > 0
      ? named
      : [variables.get('.DEFAULT_GOAL') ?? [...rules.keys()].find((name) => !name.startsWith('.')) ?? ''];
  // A pattern rule or a macro may define what is not spelt out.
  if (!targets.some((target) => rules.has(target)) && [...rules.keys()].some((name) => name.includes('%')))
    return undefined;
  const done = new Set<string>();
  // The `true` shows that a target is there even if its recipe is empty.
  return targets.flatMap((target) =>
    rules.has(target) ? [{ ...context, words: ['true'] }, ...callsFor(target, makefile, context, done)] : [],
  );
};
