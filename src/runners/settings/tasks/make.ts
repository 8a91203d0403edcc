// The commands of a target of make or just.
import { type Call, type Context, guarded, IGNORED, mooted, presence, through } from '../commands/call.ts';
import { callsOf } from '../commands/shell.ts';
import { takeFlag } from '../commands/words.ts';
import { Makefile, type RecipeLine, type Rule } from '../formats/makefile.ts';
import { fitsWildcard, resolved } from '../names.ts';
import type { TaskReader } from './task.ts';

const NAMES = { make: ['GNUmakefile', 'makefile', 'Makefile'], just: ['justfile', 'Justfile', '.justfile'] };
const FORGIVING_FLAG = /(^| )(-[a-z]*[in]\b|--ignore-errors|--dry-run)/;
const MAX_TARGETS = 1000;

/** The target's own rule, or else the longest pattern such as `test-%` that fits, with the stem filled in. */
function ruleFor(target: string, { rules }: Makefile): Rule | undefined {
  const own = rules.get(target);
  if (own) return own;
  const [pattern] = [...rules.keys()]
    .filter((name) => name.length > 1 && fitsWildcard(name.replace('%', '*'), target))
    .sort((a, b) => b.length - a.length);
  const rule = rules.get(pattern ?? '');
  if (!pattern || !rule) return undefined;
  const start = pattern.indexOf('%');
  const stem = target.slice(start, start + target.length - pattern.length + 1);
  return {
    needs: rule.needs.map((need) => need.replace('%', stem)),
    recipe: rule.recipe.map((step) => ({ ...step, line: step.line.replaceAll('$*', stem) })),
  };
}

/** Each line runs in a shell of its own, unless the recipe is one script. */
function scriptsOf({ recipe }: Rule, { rules }: Makefile): RecipeLine[] {
  const [first] = recipe;
  if (!first || !(rules.has('.ONESHELL') || first.line.startsWith('#!'))) return recipe;
  return [{ ...first, line: recipe.map(({ line }) => line.replace(/^@/, '')).join('\n') }];
}

function recipeCalls(target: string, rule: Rule, makefile: Makefile, context: Context): Call[] {
  const { rules, variables } = makefile;
  const shell = `${variables.get('SHELL') ?? 'sh'} ${variables.get('.SHELLFLAGS') ?? ''}`;
  const options = { errexit: / -\w*e/.test(shell), pipefail: shell.includes('pipefail') };
  const ignored = rules.get('.IGNORE')?.needs;
  const forgivesAll =
    ignored?.length === 0 ||
    ignored?.includes(target) ||
    /^(\S*\/)?(true|echo|:) /.test(shell) ||
    FORGIVING_FLAG.test(variables.get('MAKEFLAGS') ?? '');
  return scriptsOf(rule, makefile).flatMap(({ line, file, conditions }) => {
    const [, marks = '', script = ''] = /^([-@+\s]*)(.*)$/s.exec(makefile.expand(line)) ?? [];
    const here = guarded(through(context, file), ...conditions.map((condition) => `only \`${condition}\``));
    const forgives = forgivesAll || marks.includes('-');
    return callsOf(
      script.replaceAll('$$', '$').replaceAll('$(shell ', '$('),
      mooted(here, forgives && IGNORED),
      options,
    );
  });
}

function targetCalls(target: string, makefile: Makefile, context: Context, done: Set<string>): Call[] {
  const rule = done.has(target) || done.size > MAX_TARGETS ? undefined : ruleFor(target, makefile);
  if (!rule) return [];
  done.add(target);
  const first = rule.needs.flatMap((need) => targetCalls(need, makefile, context, done));
  return [presence(context), ...first, ...recipeCalls(target, rule, makefile, context)];
}

export const makeTarget: TaskReader = async (project, call) => {
  const [program, ...words] = call.words;
  const folders = takeFlag(words, /^(-C|--directory)$/);
  const { values: files, rest: args } = takeFlag(folders.rest, /^(-f|--file|--justfile)$/);
  const cwd = resolved(call.cwd, folders.values[0] ?? '');
  const file = await project.first(cwd, files.length > 0 ? files : NAMES[program === 'just' ? 'just' : 'make']);
  if (!file) return undefined;

  const makefile = new Makefile(call.env);
  const read = async (path: string): Promise<void> => {
    if (makefile.files.includes(path)) return;
    await makefile.read(path, (await project.text(path)) ?? '', (included) => read(resolved(cwd, included)));
  };
  await read(file);
  const named = args.filter((arg) => !makefile.assign(arg) && !/^-|^\d+$/.test(arg));
  const { rules, variables } = makefile;
  const usual = variables.get('.DEFAULT_GOAL') ?? [...rules.keys()].find((name) => !name.startsWith('.')) ?? '';
  const targets = named.length > 0 ? named : [usual];
  // A rule for any target at all hands the work to something that is not spelt out.
  if (rules.has('%') && !targets.some((target) => ruleFor(target, makefile))) return undefined;

  const env = Object.fromEntries([...variables].map(([name, value]) => [name, makefile.expand(value)]));
  const forgives = args.some((arg) => /^(-[in]|--ignore-errors|--dry-run)$/.test(arg));
  const context = mooted({ ...makefile.files.reduce(through, call), cwd, env }, forgives && IGNORED);
  const done = new Set<string>();
  return targets.flatMap((target) => targetCalls(target, makefile, context, done));
};
