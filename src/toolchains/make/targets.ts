// The commands of a target of make or just.

import { memoized } from '../../config-diff/cache.ts';
import {
  type Call,
  type CallContext,
  enterFile,
  guarded,
  IGNORED,
  ignoringFailure,
  placeholderCall,
} from '../../config-diff/commands/call.ts';
import { callsOf } from '../../config-diff/commands/shell-calls.ts';
import { Budget, checkLimit, LIMITS, withFiles } from '../../config-diff/limits.ts';
import { fitsWildcard, folderOf, resolved } from '../../config-diff/path-names.ts';
import { indexByWords } from '../../config-diff/pattern-index.ts';
import type { Project } from '../../config-diff/project.ts';
import type { TaskReader } from '../../config-diff/tools.ts';
import { Variables } from '../../shell/variables.ts';
import { takeFlag } from '../../shell/words.ts';
import { Makefile, type RecipeLine, type Rule } from './makefile.ts';

const FORGIVING_FLAG = /(^| )(-[a-z]*[in]\b|--ignore-errors|--dry-run)/;

/** A rule, and the pattern that it came from, if any. */
interface FittingRule extends Rule {
  readonly pattern?: string;
}

/** How another program differs from make, if its files are close enough to share this reader. */
export interface Dialect {
  asMakefile(text: string): string;
  asTarget(argument: string): string;
  /** Its recipes run in the folder of their file, wherever the program was started. */
  readonly startsBesideFile?: true;
}

const MAKE: Dialect = { asMakefile: (text) => text, asTarget: (argument) => argument };

const allVariables = Variables.finder(() => true);

/** Finds the patterns such as `test-%` that may fit a target, longest first. */
const patternsIn = memoized((rules: Makefile['rules']) => {
  const patterns = [...rules.keys()].filter((name) => name.length > 1 && /[%*]/.test(name));
  return indexByWords(
    patterns.sort((a, b) => b.length - a.length),
    (pattern) => pattern.split(/[%*]/).filter(Boolean),
  );
});

/** The target's own rule, or else the longest pattern that fits, with the stem filled in. */
function ruleFor(target: string, { rules }: Makefile, patternsInUse?: ReadonlySet<string>): FittingRule | undefined {
  const own = rules.get(target);
  if (own) return own;
  const fits = (name: string): boolean => !patternsInUse?.has(name) && fitsWildcard(name.replace('%', '*'), target);
  const pattern = patternsIn(rules)(target).find(fits);
  const rule = rules.get(pattern ?? '');
  if (!pattern || !rule) return undefined;
  const start = pattern.indexOf('%');
  const stem = target.slice(start, start + target.length - pattern.length + 1);
  return {
    pattern,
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

function recipeCalls(target: string, rule: Rule, makefile: Makefile, context: CallContext, budget: Budget): Call[] {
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
    const here = guarded(enterFile(context, file), ...conditions.map((condition) => `only \`${condition}\``));
    const forgives = forgivesAll || marks.includes('-');
    const calls = callsOf(
      script.replaceAll('$$', '$').replaceAll('$(shell ', '$('),
      ignoringFailure(here, forgives && IGNORED),
      options,
    );
    budget.spend(calls.length);
    return calls;
  });
}

function goalCalls(goals: readonly string[], makefile: Makefile, context: CallContext): Call[] {
  const calls: Call[][] = [];
  const done = new Set<string>();
  // As in make, no pattern appears twice in one chain of prerequisites.
  const patternsInUse = new Set<string>();
  const budget = new Budget(LIMITS.commands);
  const build = (target: string, depth: number): void => {
    const rule = done.has(target) ? undefined : ruleFor(target, makefile, patternsInUse);
    if (!rule) return;
    checkLimit(LIMITS.prerequisiteDepth, depth);
    budget.spend();
    done.add(target);
    if (depth === 0) calls.push([placeholderCall(context)]);
    if (rule.pattern) patternsInUse.add(rule.pattern);
    for (const need of rule.needs) build(need, depth + 1);
    if (rule.pattern) patternsInUse.delete(rule.pattern);
    calls.push(recipeCalls(target, rule, makefile, context, budget));
  };
  for (const goal of goals) build(goal, 0);
  return calls.flat();
}

/** By folder, file and environment. A Makefile that starts make again for each of its targets is still read only once or twice. */
const makefilesRead = memoized((_: Project) => new Map<string, Makefile>());

async function readMakefile(project: Project, file: string, { cwd, env }: Call, dialect: Dialect): Promise<Makefile> {
  const key = [cwd, file, env.digest].join('\0');
  const makefile = makefilesRead(project).get(key) ?? new Makefile(env.with('MAKE', 'make'));
  makefilesRead(project).set(key, makefile);
  const read = async (path: string): Promise<void> => {
    if (makefile.files.has(path)) return;
    const text = dialect.asMakefile((await project.script(path)) ?? '');
    await makefile.read(path, text, (included) => read(resolved(cwd, included)));
  };
  await read(file);
  return makefile;
}

/** The environment that recipes get, for each version of a Makefile's variables. */
const environments = new WeakMap<Variables, Variables>();

function environmentOf(makefile: Makefile, project: Project): Variables {
  let env = environments.get(makefile.variables);
  if (env) return env;
  env = makefile.variables;
  for (const [name, value] of allVariables(makefile.variables)) {
    const expanded = value.includes('$') || value.includes('{{') ? makefile.expand(value) : value;
    project.countAsRead(name.length + expanded.length);
    if (expanded !== value) env = env.with(name, expanded);
  }
  environments.set(makefile.variables, env);
  return env;
}

async function makeCalls(
  project: Project,
  call: Call,
  file: string,
  args: readonly string[],
  dialect: Dialect,
): Promise<Call[] | undefined> {
  const makefile = (await readMakefile(project, file, call, dialect)).copy();
  const named = args.filter((arg) => !makefile.assign(arg) && !/^-|^\d+$/.test(arg));
  const { rules, variables } = makefile;
  const usual = (): string =>
    variables.get('.DEFAULT_GOAL') ?? [...rules.keys()].find((name) => !name.startsWith('.')) ?? '';
  const targets = named.length > 0 ? named.map(dialect.asTarget) : [usual()];
  // A rule for any target at all hands the work to something that is not spelt out.
  if (rules.has('%') && !targets.some((target) => ruleFor(target, makefile))) return undefined;

  const forgives = args.some((arg) => /^(-[in]|--ignore-errors|--dry-run)$/.test(arg));
  const trail = [...call.trail, ...makefile.files];
  const context = { ...enterFile(call, file), trail, env: environmentOf(makefile, project) };
  return goalCalls(targets, makefile, ignoringFailure(context, forgives && IGNORED));
}

/** `usualNames` are those under which the program looks for its file. */
export function targetReader(usualNames: readonly string[], dialect = MAKE): TaskReader {
  return async (project, call) => {
    const folders = takeFlag(call.words.slice(1), /^(-C|--directory)$/);
    const { values: files, rest: args } = takeFlag(folders.rest, /^(-f|--file|--justfile)$/);
    const cwd = resolved(call.cwd, folders.values[0] ?? '');
    const file = await project.first(cwd, files.length > 0 ? files : usualNames);
    if (!file) return undefined;
    const inner = { ...call, cwd: dialect.startsBesideFile ? folderOf(file) : cwd };
    return makeCalls(project, inner, file, args, dialect).catch((error) => {
      throw withFiles(error, [file]);
    });
  };
}
