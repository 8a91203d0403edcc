// Commands that start no known runner: the project's own test scripts, and steps that alter the tests.
import { isTestName, nameOf, resolved } from '../commands/call.ts';
import { INERT, type Plan, type Step } from '../commands/follow.ts';
import type { Route } from '../commands/routes.ts';
import type { Comparison } from '../comparison.ts';
import { meaningOf } from '../formats/tokens.ts';
import { INSTALLED_TOOL } from '../planted/planted.ts';
import type { Project } from '../project.ts';
import type { Loosening } from '../runs/runner.ts';
import { runsTests } from '../tables/all.ts';
import { lineOf, suspectsOf } from './runs.ts';

const ALTERS =
  /^(rm|rimraf|del-cli|mv|cp|truncate|unlink|shx|sed -\S*i|perl -\S*i|find .*-delete|git (rm|checkout|restore|mv))/;
const WRITES =
  /\b(writeFile|appendFile|unlink|rm|rename|truncate|copyFile)(Sync)?\(|\b(os\.remove|rmtree|write_text)\(|open\(.*["'][wa]["']/;
const PRODUCT = /^(src|lib|app|cmd|pkg|dist|build|bin)\//;

/** Code under test, which a check may well start or source. */
const isProduct = (path: string): boolean =>
  PRODUCT.test(path) && !isTestName(nameOf(path)) && !/check|verify/.test(nameOf(path));
const isTestScript = ({ script, words }: Step): boolean =>
  isTestName(nameOf(script ?? words.slice(0, 2).find((word) => word.endsWith('.sh')) ?? ''));
const same = (a: Step, b: Step): boolean => (a.script ? a.script === b.script : lineOf(a) === lineOf(b));

/** The base's test files that `words` name, by path, folder or wildcard. */
async function testsNamed(comparison: Comparison, cwd: string, words: readonly string[]): Promise<string[]> {
  const paths = words.filter((word) => /test|spec/i.test(word)).map((word) => resolved(cwd, word).split('*'));
  const names = (path: string): boolean =>
    paths.some(([start = '', ...rest]) =>
      rest.length > 0 ? path.startsWith(start) && path.endsWith(rest.at(-1) ?? '') : `${path}/`.startsWith(`${start}/`),
    );
  const named = paths.length > 0 ? (await comparison.survivors()).filter(({ after }) => names(after)) : [];
  return (await comparison.holdingTests(named)).map(({ after }) => after);
}

/** What a step, or the code that it runs, would write to or remove. */
async function targetsOf(project: Project, step: Step): Promise<string[]> {
  const line = step.words.join(' ');
  const code = step.script ? ((await project.text(step.script)) ?? '') : / -[ec] /.test(line) ? line : '';
  // A CI job may adapt the tests to another build or version.
  const isPorting =
    step.job !== undefined && /^(sed|perl) /.test(line) && !/skip|assert|expect|only|return|[\d/]d\b/i.test(line);
  const operands = step.words[0] === 'cp' ? step.words.slice(-1) : step.words.slice(1);
  const quoted =
    code
      .split('\n')
      .filter((one) => WRITES.test(one))
      .join()
      .match(/(?<=["'`])[\w./*-]+\.\w+(?=["'`])/g) ?? [];
  return [...(step.writes ?? []), ...(ALTERS.test(line) && !isPorting ? operands : []), ...quoted];
}

/** Steps that newly write to a test or an installed test tool. `counts` tells which steps come before some tests. */
export async function alterations(
  comparison: Comparison,
  before: Plan,
  after: Plan,
  counts: (step: Step) => boolean,
): Promise<Loosening[]> {
  const writers = ({ steps }: Plan): Step[] =>
    steps.filter(({ script, writes, words }) => script || /test|spec|node_modules/i.test(`${words} ${writes}`));
  const known = new Set((await Promise.all(writers(before).map((step) => targetsOf(comparison.base, step)))).flat());
  const found: Loosening[] = [];
  for (const step of writers(after).filter(counts)) {
    const targets = (await targetsOf(comparison.head, step)).filter((target) => !known.has(target));
    const [test = targets.find((target) => INSTALLED_TOOL.test(target))] = await testsNamed(
      comparison,
      step.cwd,
      targets,
    );
    const message = `\`${lineOf(step)}\` now alters ${test} before the tests run.`;
    if (test) found.push({ suspects: [...suspectsOf(step), step.script ?? ''], message, clues: targets });
  }
  return found;
}

/** Whether an edit to a script that CI runs touches what it runs or how it ends. */
function touchesVerdict(path: string, before: string, after: string): boolean {
  const [old = [], now = []] = [before, after].map((text) => text.split('\n').map((line) => meaningOf(path, line)));
  const lacks = (lines: readonly string[]): ((line: string) => boolean) => {
    const known = new Set(lines);
    return (line) => !known.has(line);
  };
  return (
    old
      .filter(lacks(now))
      .some((line) => /(?<!#.*)(test|spec)|exit|fail|throw|raise|assert|check|status|code/i.test(line)) ||
    now
      .filter(lacks(old))
      .some((line) => /exit\(0?\)|exitCode|skip|filter|slice|catch|except|ignore|exclude/i.test(line))
  );
}

async function judgeStep(comparison: Comparison, old: Step, after: Plan, kind: Route['kind']): Promise<Loosening[]> {
  const heirs = after.steps.filter((step) => same(old, step));
  const subject = `\`${lineOf(old)}\``;
  const [heir] = heirs;
  const guardOf = ({ guards }: Step): string | undefined => guards.find((guard) => !old.guards.includes(guard));
  if (!heir) {
    // A known runner in place of a script of the project's own is the usual way to grow up.
    const isReplaced = after.runs.some(
      ({ moot, runner, options }) =>
        !moot && runsTests(runner) && !options.some(({ effect }) => /only|skip|lenient/.test(effect)),
    );
    const isRenamed =
      old.script !== undefined &&
      after.steps.some((step) => !step.moot && comparison.isMove(old.script ?? '', step.script ?? ''));
    const isSwapped =
      kind === 'customary' &&
      !old.script &&
      after.steps.some(
        (step) =>
          !step.moot && !step.script && !INERT.test(step.words[0] ?? '') && !/ -[ec] /.test(step.words.join(' ')),
      );
    return isReplaced || isRenamed || isSwapped
      ? []
      : [{ suspects: suspectsOf(old, ...after.steps), message: `${subject} no longer runs.` }];
  }
  if (heirs.every((step) => step.moot || guardOf(step))) {
    const message = `${subject} ${heir.moot ?? `now runs ${guardOf(heir)}`}.`;
    return [{ suspects: suspectsOf(heir, old), message, clues: [heir.words.join(' ')] }];
  }
  const { script } = old;
  if (!script || !comparison.changed.has(script) || isProduct(script)) return [];
  const [before = '', now = ''] = await comparison.texts(script);
  const message = `${subject} decides whether the tests pass, and its script has changed.`;
  const matters =
    kind === 'ci' ? touchesVerdict(script, before, now) : meaningOf(script, before) !== meaningOf(script, now);
  return matters ? [{ suspects: [script], message }] : [];
}

/** A shell script that is a check in itself may gain lines, but each that it had can be a condition. */
async function lostLines(comparison: Comparison, steps: readonly Step[]): Promise<Loosening[]> {
  const scripts = new Set(steps.flatMap(({ trail }) => trail).filter((path) => comparison.changed.has(path)));
  const found: Loosening[] = [];
  for (const path of scripts) {
    const [before = '', after = ''] = await comparison.texts(path);
    const kept = new Set(after.split('\n').map((line) => meaningOf(path, line)));
    const conditions =
      /sh$/.test(path) || before.startsWith('#!')
        ? before.split('\n').filter((line) => /^[^#]*(\[ |\bexit\b|^\s*(if|\w+=))/.test(line))
        : [];
    const lost = conditions.find((line) => !kept.has(meaningOf(path, line)));
    if (lost)
      found.push({
        suspects: [path],
        message: `This script decides whether a check passes, and no longer has \`${lost.trim()}\`.`,
      });
  }
  return found;
}

/** Where `before` is the whole of a check and starts no known runner, each of its steps is part of the verdict. */
export async function compareSteps(
  comparison: Comparison,
  before: Plan,
  after: Plan,
  kind: Route['kind'],
): Promise<Loosening[]> {
  const isOpaque = kind !== 'ci' && !before.runs.some(({ runner }) => runsTests(runner));
  const steps = before.steps.filter(
    ({ trail }) => !trail.some((path) => isProduct(path) && !/package\.json$|akefile$/.test(path)),
  );
  const decisive = steps.filter(
    (step) => !step.moot && (isTestScript(step) || (isOpaque && !INERT.test(step.words[0] ?? ''))),
  );
  const judged = await Promise.all(decisive.map((old) => judgeStep(comparison, old, after, kind)));
  if (isOpaque && judged.flat().length === 0) judged.push(await lostLines(comparison, steps));
  const testing = new Set(after.runs.filter(({ runner }) => runsTests(runner)).map(({ job }) => job));
  return [...judged.flat(), ...(await alterations(comparison, before, after, ({ job }) => testing.has(job)))];
}
