// Commands that start no known runner, such as the project's own test scripts.

import { groupBy } from '../../model/collections.ts';
import { memoized, memoizedByName } from '../cache.ts';
import { filesBehind, lineOf } from '../commands/call.ts';
import type { EntryPoint } from '../commands/entry-points.ts';
import { type CommandOutline, isPassive, type Step } from '../commands/follow.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import { isTestName, nameOf } from '../path-names.ts';
import { isProduct } from '../product-code.ts';
import { runsTests } from '../runs/families.ts';
import type { RunnerInvocation } from '../runs/runner.ts';
import { withoutBuildSteps } from './build-steps.ts';
import { codeDiffers, linesOnlyIn, outcomeMayDiffer } from './script-edits.ts';

const SHELL_CONDITION = /^[^#]*(\[ |\bexit\b|^\s*(if|\w+=))/;

function isTestScript({ script, words }: Step): boolean {
  return isTestName(nameOf(script ?? words.slice(0, 2).find((word) => word.endsWith('.sh')) ?? ''));
}

/** What the steps and runs on head offer in place of those on base. */
const offeredBy = memoized(({ runs, steps }: CommandOutline) => {
  const runsAll = ({ ignoredReason, runner, options }: RunnerInvocation): boolean =>
    !ignoredReason && runsTests(runner) && !options.some(({ effect }) => /only|skip|lenient/.test(effect));
  const isTool = (step: Step): boolean => !step.script && !isPassive(step) && !/ -[ec] /.test(step.words.join(' '));
  const counting = steps.filter(({ ignoredReason }) => !ignoredReason);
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
function isReplaced(comparison: Comparison, old: Step, { kind, after }: EntryPoint): boolean {
  const { hasFullRun, hasTool, scripts } = offeredBy(after);
  const content = comparison.changed.get(old.script ?? '')?.before?.id;
  const copies = (content && addedByContent(comparison).get(content)) || [];
  const isRenamed = copies.some(({ path }) => scripts.has(path));
  // Projects often replace a script of their own with a known runner.
  return hasFullRun || isRenamed || (kind === 'usual' && !old.script && hasTool);
}

/** Judges each script once, however many steps start it. */
function judgedBy(differs: typeof codeDiffers): (comparison: Comparison, script: string) => Promise<boolean> {
  return memoizedByName(async (comparison: Comparison, script: string) => {
    const [before = '', after = ''] = await comparison.texts(script);
    const { files } = comparison.head.tools;
    const style = files.commentStyleOf(script, before);
    return (
      style !== files.commentStyleOf(script, after) || differs(style, before, after, files.is('indentedBlocks', script))
    );
  });
}

const hasOtherCode = judgedBy(codeDiffers);
const mayHaveOtherOutcome = judgedBy(outcomeMayDiffer);

/** CI runs many scripts that do more than test, so there only an edit to what runs or how it ends counts. */
async function isRewritten(comparison: Comparison, script: string, kind: EntryPoint['kind']): Promise<boolean> {
  if (!comparison.changed.has(script) || isProduct(comparison.head, script)) return false;
  return kind === 'ci' ? mayHaveOtherOutcome(comparison, script) : hasOtherCode(comparison, script);
}

async function judgeStep(comparison: Comparison, old: Step, entryPoint: EntryPoint): Promise<Loosening[]> {
  const { byScript, byLine, files } = offeredBy(entryPoint.after);
  const subject = `\`${lineOf(old)}\``;
  const successors = (old.script ? byScript.get(old.script) : byLine.get(lineOf(old))) ?? [];
  const [successor] = successors;
  if (!successor) {
    const message = `${subject} no longer runs.`;
    return isReplaced(comparison, old, entryPoint) ? [] : [{ suspects: [...filesBehind([old]), ...files], message }];
  }
  const newGuard = ({ guards }: Step): string | undefined => guards.find((guard) => !old.guards.includes(guard));
  if (successors.every((step) => step.ignoredReason || newGuard(step))) {
    const message = `${subject} ${successor.ignoredReason ?? `now runs ${newGuard(successor)}`}.`;
    return [{ suspects: filesBehind([successor, old]), message, clues: [successor.words.join(' ')] }];
  }
  if (!old.script || !(await isRewritten(comparison, old.script, entryPoint.kind))) return [];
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
    const style = comparison.head.tools.files.commentStyleOf(path);
    const lost = isShell && linesOnlyIn(style, before, after).find((line) => SHELL_CONDITION.test(line));
    if (!lost) continue;
    const message = `This script decides whether a check passes, and no longer has \`${lost.trim()}\`.`;
    found.push({ suspects: [path], message });
  }
  return found;
}

export function hasTests({ runs }: CommandOutline): boolean {
  return runs.some(({ runner }) => runsTests(runner));
}

/** Where an entry point is the whole of a check and starts no known runner, each of its steps is part of the verdict. */
export async function compareSteps(comparison: Comparison, entryPoint: EntryPoint): Promise<Loosening[]> {
  const isOpaque = entryPoint.kind !== 'ci' && !hasTests(entryPoint.before);
  const all = entryPoint.before.steps.filter(({ trail }) => !trail.some((path) => isProduct(comparison.head, path)));
  const partlyRead = all.find(({ pastLimit }) => pastLimit);
  if (isOpaque && partlyRead) throw partlyRead.pastLimit;
  const steps = isOpaque ? await withoutBuildSteps(comparison, all) : all;
  // The call of a sourced function stands for the commands in its body.
  const isOwnStep = (step: Step): boolean => !isPassive(step) && step.sourcedFunction !== 'body';
  const decisive = steps.filter((step) => !step.ignoredReason && (isTestScript(step) || (isOpaque && isOwnStep(step))));
  const found = (await Promise.all(decisive.map((old) => judgeStep(comparison, old, entryPoint)))).flat();
  return isOpaque && found.length === 0 ? lostConditions(comparison, steps) : found;
}
