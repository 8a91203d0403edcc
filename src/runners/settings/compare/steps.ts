// Commands that start no known runner, such as the project's own test scripts.
import { filesBehind, lineOf } from '../commands/call.ts';
import { INERT, type Plan, type Step } from '../commands/follow.ts';
import type { Route } from '../commands/routes.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import { meaningOf } from '../formats/tokens.ts';
import { isTestName, nameOf } from '../names.ts';
import type { Run } from '../runs/runner.ts';
import { runsTests } from '../tables/all.ts';

const PRODUCT = /^(src|lib|app|cmd|pkg|dist|build|bin)\//;
// What a script that CI runs may not lose, and may not gain.
const DECIDES = /(?<!#.*)(test|spec)|exit|fail|throw|raise|assert|check|status|code/i;
const EXCUSES = /exit\(0?\)|exitCode|skip|filter|slice|catch|except|ignore|exclude/i;
const SHELL_CONDITION = /^[^#]*(\[ |\bexit\b|^\s*(if|\w+=))/;

/** Code under test, which a check may well start or source. */
function isProduct(path: string): boolean {
  return PRODUCT.test(path) && !isTestName(nameOf(path)) && !/check|verify|^package\.json$|akefile$/.test(nameOf(path));
}

function isTestScript({ script, words }: Step): boolean {
  return isTestName(nameOf(script ?? words.slice(0, 2).find((word) => word.endsWith('.sh')) ?? ''));
}

const isInert = ({ words }: Step): boolean => INERT.test(words[0] ?? '');

/** The lines of `text` that `other` lacks, comments and layout aside. */
function linesBeyond(path: string, text: string, other: string): string[] {
  const known = new Set(['', ...other.split('\n').map((line) => meaningOf(path, line))]);
  return text.split('\n').filter((line) => !known.has(meaningOf(path, line)));
}

/** Whether something as good took the place of a step that is gone. */
function isSucceeded(comparison: Comparison, old: Step, { kind, after }: Route): boolean {
  // A known runner in place of a script of the project's own is the usual way to grow up.
  const runsAll = ({ moot, runner, options }: Run): boolean =>
    !moot && runsTests(runner) && !options.some(({ effect }) => /only|skip|lenient/.test(effect));
  const idOf = (side: 'before' | 'after', path = ''): string | undefined => comparison.changed.get(path)?.[side]?.id;
  const isRenamed = ({ script }: Step): boolean =>
    idOf('after', script) !== undefined && idOf('after', script) === idOf('before', old.script);
  const isOtherTool = (step: Step): boolean =>
    kind === 'customary' && !old.script && !step.script && !isInert(step) && !/ -[ec] /.test(step.words.join(' '));
  return after.runs.some(runsAll) || after.steps.some((step) => !step.moot && (isRenamed(step) || isOtherTool(step)));
}

/** CI runs many scripts that do more than test, so there only an edit to what runs or how it ends counts. */
async function isRewritten(comparison: Comparison, script: string, kind: Route['kind']): Promise<boolean> {
  if (!comparison.changed.has(script) || isProduct(script)) return false;
  const [before = '', after = ''] = await comparison.texts(script);
  if (kind !== 'ci') return meaningOf(script, before) !== meaningOf(script, after);
  const has = (pattern: RegExp, lines: readonly string[]): boolean =>
    lines.some((line) => pattern.test(meaningOf(script, line)));
  return has(DECIDES, linesBeyond(script, before, after)) || has(EXCUSES, linesBeyond(script, after, before));
}

async function judgeStep(comparison: Comparison, old: Step, route: Route): Promise<Loosening[]> {
  const { steps } = route.after;
  const subject = `\`${lineOf(old)}\``;
  const heirs = steps.filter((step) => (old.script ? step.script === old.script : lineOf(step) === lineOf(old)));
  const [heir] = heirs;
  if (!heir) {
    const message = `${subject} no longer runs.`;
    return isSucceeded(comparison, old, route) ? [] : [{ suspects: filesBehind(old, ...steps), message }];
  }
  const newGuard = ({ guards }: Step): string | undefined => guards.find((guard) => !old.guards.includes(guard));
  if (heirs.every((step) => step.moot || newGuard(step))) {
    const message = `${subject} ${heir.moot ?? `now runs ${newGuard(heir)}`}.`;
    return [{ suspects: filesBehind(heir, old), message, clues: [heir.words.join(' ')] }];
  }
  if (!old.script || !(await isRewritten(comparison, old.script, route.kind))) return [];
  return [
    { suspects: [old.script], message: `${subject} decides whether the tests pass, and its script has changed.` },
  ];
}

/** A shell script that is a check in itself may gain lines, but not lose a condition. */
async function lostConditions(comparison: Comparison, steps: readonly Step[]): Promise<Loosening[]> {
  const found: Loosening[] = [];
  for (const path of new Set(filesBehind(...steps).filter((file) => comparison.changed.has(file)))) {
    const [before = '', after = ''] = await comparison.texts(path);
    const isShell = path.endsWith('sh') || before.startsWith('#!');
    const lost = isShell && linesBeyond(path, before, after).find((line) => SHELL_CONDITION.test(line));
    if (!lost) continue;
    const message = `This script decides whether a check passes, and no longer has \`${lost.trim()}\`.`;
    found.push({ suspects: [path], message });
  }
  return found;
}

export function hasTests({ runs }: Plan): boolean {
  return runs.some(({ runner }) => runsTests(runner));
}

/** Where a route is the whole of a check and starts no known runner, each of its steps is part of the verdict. */
export async function compareSteps(comparison: Comparison, route: Route): Promise<Loosening[]> {
  const isOpaque = route.kind !== 'ci' && !hasTests(route.before);
  const steps = route.before.steps.filter(({ trail }) => !trail.some(isProduct));
  const decisive = steps.filter((step) => !step.moot && (isTestScript(step) || (isOpaque && !isInert(step))));
  const found = (await Promise.all(decisive.map((old) => judgeStep(comparison, old, route)))).flat();
  return isOpaque && found.length === 0 ? lostConditions(comparison, steps) : found;
}
