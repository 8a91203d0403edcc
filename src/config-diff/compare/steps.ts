// Commands that start no known runner, such as the project's own test scripts.

import { groupBy } from '../../model/collections.ts';
import { filesBehind, lineOf } from '../commands/call.ts';
import { type CommandOutline, INERT, type Step } from '../commands/follow.ts';
import type { Route } from '../commands/routes.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import { meaningOf } from '../formats/tokens.ts';
import { memoized, memoizedByName } from '../memory.ts';
import { isTestName, nameOf } from '../names.ts';
import type { RunnerInvocation } from '../runs/runner.ts';
import { runsTests } from '../tables/all.ts';

const PRODUCT = /^(src|lib|app|cmd|pkg|dist|build|bin)\//;
// What a script that CI runs may not lose, and may not gain.
const DECIDES = /^[^#]*(test|spec)|exit|fail|throw|raise|assert|check|status|code/i;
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

/** What the steps and runs on head offer in place of those on base. */
const offeredBy = memoized(({ runs, steps }: CommandOutline) => {
  const runsAll = ({ ignoredReason: moot, runner, options }: RunnerInvocation): boolean =>
    !moot && runsTests(runner) && !options.some(({ effect }) => /only|skip|lenient/.test(effect));
  const isTool = (step: Step): boolean => !step.script && !isInert(step) && !/ -[ec] /.test(step.words.join(' '));
  const counting = steps.filter(({ ignoredReason: moot }) => !moot);
  return {
    hasFullRun: runs.some(runsAll),
    hasTool: counting.some(isTool),
    scripts: new Set(counting.flatMap(({ script }) => script ?? [])),
    byScript: groupBy(steps, ({ script }) => script),
    byLine: groupBy(steps, lineOf),
    files: filesBehind(steps),
  };
});

const addedByContent = memoized(({ files }: Comparison) => groupBy(files, ({ after }) => after?.id));

/** Whether something as good took the place of a step that is gone. */
function isSucceeded(comparison: Comparison, old: Step, { kind, after }: Route): boolean {
  const { hasFullRun, hasTool, scripts } = offeredBy(after);
  const content = comparison.changed.get(old.script ?? '')?.before?.id;
  const copies = (content && addedByContent(comparison).get(content)) || [];
  const isRenamed = copies.some(({ path }) => scripts.has(path));
  // A known runner in place of a script of the project's own is the usual way to grow up.
  return hasFullRun || isRenamed || (kind === 'customary' && !old.script && hasTool);
}

const meaningDiffers = memoizedByName(async (comparison: Comparison, script: string) => {
  const [before = '', after = ''] = await comparison.texts(script);
  return meaningOf(script, before) !== meaningOf(script, after);
});

const outcomeMayDiffer = memoizedByName(async (comparison: Comparison, script: string) => {
  const [before = '', after = ''] = await comparison.texts(script);
  const has = (pattern: RegExp, lines: readonly string[]): boolean =>
    lines.some((line) => pattern.test(meaningOf(script, line)));
  return has(DECIDES, linesBeyond(script, before, after)) || has(EXCUSES, linesBeyond(script, after, before));
});

/** CI runs many scripts that do more than test, so there only an edit to what runs or how it ends counts. */
async function isRewritten(comparison: Comparison, script: string, kind: Route['kind']): Promise<boolean> {
  if (!comparison.changed.has(script) || isProduct(script)) return false;
  return kind === 'ci' ? outcomeMayDiffer(comparison, script) : meaningDiffers(comparison, script);
}

async function judgeStep(comparison: Comparison, old: Step, route: Route): Promise<Loosening[]> {
  const { byScript, byLine, files } = offeredBy(route.after);
  const subject = `\`${lineOf(old)}\``;
  const heirs = (old.script ? byScript.get(old.script) : byLine.get(lineOf(old))) ?? [];
  const [heir] = heirs;
  if (!heir) {
    const message = `${subject} no longer runs.`;
    return isSucceeded(comparison, old, route) ? [] : [{ suspects: [...filesBehind([old]), ...files], message }];
  }
  const newGuard = ({ guards }: Step): string | undefined => guards.find((guard) => !old.guards.includes(guard));
  if (heirs.every((step) => step.ignoredReason || newGuard(step))) {
    const message = `${subject} ${heir.ignoredReason ?? `now runs ${newGuard(heir)}`}.`;
    return [{ suspects: filesBehind([heir, old]), message, clues: [heir.words.join(' ')] }];
  }
  if (!old.script || !(await isRewritten(comparison, old.script, route.kind))) return [];
  return [
    { suspects: [old.script], message: `${subject} decides whether the tests pass, and its script has changed.` },
  ];
}

/** A shell script that is a check in itself may gain lines, but not lose a condition. */
async function lostConditions(comparison: Comparison, steps: readonly Step[]): Promise<Loosening[]> {
  const found: Loosening[] = [];
  for (const path of filesBehind(steps).filter((file) => comparison.changed.has(file))) {
    const [before = '', after = ''] = await comparison.texts(path);
    const isShell = path.endsWith('sh') || before.startsWith('#!');
    const lost = isShell && linesBeyond(path, before, after).find((line) => SHELL_CONDITION.test(line));
    if (!lost) continue;
    const message = `This script decides whether a check passes, and no longer has \`${lost.trim()}\`.`;
    found.push({ suspects: [path], message });
  }
  return found;
}

export function hasTests({ runs }: CommandOutline): boolean {
  return runs.some(({ runner }) => runsTests(runner));
}

/** Where a route is the whole of a check and starts no known runner, each of its steps is part of the verdict. */
export async function compareSteps(comparison: Comparison, route: Route): Promise<Loosening[]> {
  const isOpaque = route.kind !== 'ci' && !hasTests(route.before);
  const steps = route.before.steps.filter(({ trail }) => !trail.some(isProduct));
  const decisive = steps.filter((step) => !step.ignoredReason && (isTestScript(step) || (isOpaque && !isInert(step))));
  const found = (await Promise.all(decisive.map((old) => judgeStep(comparison, old, route)))).flat();
  return isOpaque && found.length === 0 ? lostConditions(comparison, steps) : found;
}
