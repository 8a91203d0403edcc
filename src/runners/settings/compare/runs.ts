// Holds head to each run of the base: some run on head must still ask as much, of the same test files.
import { few, shellWord } from '../../../model/text.ts';
import type { Call } from '../commands/call.ts';
import type { Comparison, Survivor } from '../comparison.ts';
import { isOff } from '../runs/options.ts';
import type { Loosening, Run } from '../runs/runner.ts';
import { obstacleIn, speaksLanguage } from '../runs/selection.ts';
import { runsTests } from '../tables/all.ts';
import { type Objection, objectionsTo, shown } from './objections.ts';

export const lineOf = ({ words }: Call): string => words.map(shellWord).join(' ');
export const suspectsOf = (...calls: readonly (Call | undefined)[]): string[] =>
  calls.flatMap((call) => call?.trail.toReversed() ?? []);

const picks = ({ options }: Run): string[] =>
  options.filter(({ effect }) => effect === 'match' || effect === 'within').map(({ value }) => value);
const signature = ({ runner, cwd, options }: Run): string =>
  JSON.stringify([runner.name, cwd, options.map(({ key, value }) => [key, value]).sort()]);

function isKin(old: Run, now: Run): boolean {
  const families = [old.runner.family, now.runner.family];
  return families[0] === families[1] || (families.includes('any') && runsTests(old.runner) && runsTests(now.runner));
}

function loosening(old: Run, now: Run | undefined, { text, option, file }: Objection): Loosening {
  const [before, after] = [lineOf(old), now && lineOf(now)];
  const settings = [...(now?.sources ?? []), ...old.sources];
  const commands = suspectsOf(now, old);
  const subject = option?.file || before === '' ? (now ?? old).runner.name : `\`${before}\``;
  const isSetting = option?.file !== undefined;
  return {
    suspects: [file, option?.file, ...(isSetting ? [...settings, ...commands] : [...commands, ...settings])].filter(
      (path) => path !== undefined,
    ),
    message: `${subject.replace(/^the/, 'The')} ${text}.`,
    clues: [option?.value, option?.label, option?.label.split('.').at(-1), after, now?.words[0]].filter(
      (clue): clue is string => clue !== undefined && !/^(true|_|)$/.test(clue),
    ),
    ...(after !== undefined && before !== after ? { before, after } : {}),
  };
}

/** How `heirs` pick fewer files than `old`, where there are no files to try them on. */
function narrowedOnPaper(old: Run, heirs: readonly Run[]): Objection | undefined {
  const isWhole = (value: string): boolean => /^(\.\/?|(\.\/)?(tests?|spec|src)\/?)$|\*\*|\$/.test(value);
  const covers = (now: Run): boolean =>
    now.runner !== old.runner ||
    (old.runner.descendsWith === '_' && picks(now).length === 0
      ? picks(old).length === 0
      : picks(now).length === 0 ||
        picks(now).some(isWhole) ||
        (picks(old).length > 0 && picks(old).every((value) => picks(now).includes(value))));
  if (heirs.some(covers)) return undefined;
  const option = heirs[0]?.options.find(({ value }) => picks(heirs[0] ?? old).includes(value));
  return { option, text: `now runs only ${option ? shown(option) : 'one folder'}` };
}

function leftOut(old: Run, now: Run, lost: readonly Survivor[]): Loosening {
  const obstacle = obstacleIn(now)(lost[0]?.after ?? '');
  const option = obstacle === true ? undefined : obstacle;
  const text = `no longer runs ${few(
    lost.map(({ after }) => after),
    3,
  )}${option ? `, because of ${shown(option)}` : ''}`;
  return loosening(old, now, { option, text });
}

async function judgeRun(comparison: Comparison, old: Run, all: readonly Run[]): Promise<Loosening | undefined> {
  const likeness = (now: Run): number =>
    4 * Number(now.job === old.job) + 2 * Number(lineOf(now) === lineOf(old)) + Number(now.runner === old.runner);
  const kin = all.filter((now) => isKin(old, now)).sort((a, b) => likeness(b) - likeness(a));
  const judged = await Promise.all(
    kin.map(async (now) => ({ now, objections: await objectionsTo(comparison, old, now, all) })),
  );
  // Another job that runs the same tests does not make up for this one's being ignored.
  const inJob = judged.filter(({ now }) => now.job === old.job);
  const rivals = inJob.length > 0 && inJob.every(({ now }) => now.moot) ? inJob : judged;
  const heirs = rivals.filter(({ objections }) => objections.length === 0).map(({ now }) => now);
  if (heirs.some((now) => signature(now) === signature(old))) return undefined;

  const obstacle = obstacleIn(old);
  const survivors = (await comparison.survivors()).filter(({ before }) => speaksLanguage(old, before));
  const ran = survivors.filter(({ before }) => !obstacle(before));
  const isGone =
    ran.length === 0 &&
    comparison.files.some(
      ({ path, after }) =>
        !after &&
        (old.runner.family === 'any' || !speaksLanguage(old, path)
          ? old.cwd !== '' && path.startsWith(`${old.cwd}/`)
          : comparison.base.isTestFile(path) && !obstacle(path)),
    );
  if (isGone) return undefined;
  const obstacles = heirs.map(obstacleIn);
  const lost = await comparison.holdingTests(ran.filter(({ after }) => obstacles.every((blocks) => blocks(after))));
  const [heir] = heirs;
  if (heir && lost.length === 0) {
    const objection = ran.length === 0 && survivors.length === 0 ? narrowedOnPaper(old, heirs) : undefined;
    return objection && loosening(old, heir, objection);
  }
  const nearest = rivals.find(
    ({ now, objections }) => objections[0] && (!heir || !obstacleIn(now)(lost[0]?.after ?? '')),
  );
  if (nearest?.objections[0]) return loosening(old, nearest.now, nearest.objections[0]);
  return heir ? leftOut(old, heir, lost) : loosening(old, undefined, { text: 'no longer runs' });
}

/** Only a coverage tool that can fail, and a run that fails something, is worth holding head to. */
function enforces({ moot, runner, options, words }: Run): boolean {
  const isDry = options.some(
    ({ key, value }) =>
      /^(skiptests|maven\.test\.skip|norun|collectonly|version|help|list|c)$/.test(key) && value === 'true',
  );
  return (
    !moot &&
    !isDry &&
    !/\bbench|codspeed/.test(`${words}`) &&
    (runner.family !== 'threshold' || options.some(({ value }) => !isOff(value)))
  );
}

function byIdentity(runs: readonly Run[]): Map<string, Run> {
  return new Map(
    runs.map((run) => [JSON.stringify([signature(run), run.job, run.guards, run.watches, run.moot]), run]),
  );
}

export async function compareRuns(
  comparison: Comparison,
  before: readonly Run[],
  after: readonly Run[],
): Promise<Loosening[]> {
  const all = byIdentity(after);
  const found: (Loosening | undefined)[] = [];
  for (const [identity, old] of byIdentity(before.filter(enforces))) {
    // A run that is the same on head can still have changed through the files that it loads.
    const twin = all.get(identity);
    if (twin && !old.options.some(({ effect }) => effect === 'load')) continue;
    found.push(await judgeRun(comparison, old, twin ? [twin] : [...all.values()]));
  }
  return found.filter((one) => one !== undefined);
}
