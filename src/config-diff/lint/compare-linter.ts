// Holds one linter on head to what it checked on base.
import { filesBehind, lineOf } from '../commands/call.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import { matchesAny } from '../config-patterns.ts';
import { within } from '../path-names.ts';
import { commandKey, LintCommands, type LintRun, newGuardOf, type Succession } from './commands.ts';
import { LossCollector } from './compare-files.ts';
import type { LintEntryPoint } from './entry-points.ts';
import { LintSetup, NO_ARGUMENTS, type Treatments } from './lint-setup.ts';
import type { Linter, LintReader, LintSettings } from './linter.ts';
import { type SourceFile, sourceFilesOf } from './source-files.ts';

/** One linter, as both versions set it up. */
interface Setups {
  readonly base: LintSetup;
  readonly head: LintSetup;
  readonly files: readonly SourceFile[];
  readonly losses: LossCollector;
}

export function isSettingsOf({ settingsFiles, includedFiles = [] }: Linter, path: string): boolean {
  return matchesAny(path, settingsFiles) || matchesAny(path, includedFiles);
}

/** Equal for settings that say the same. Matchers are left out, since labels spell their patterns. */
function spelling(settings: LintSettings | undefined): string {
  return JSON.stringify(settings ?? null);
}

/** Whether the change brings in another linter: a new file has its name, or an edited file of settings newly does. */
async function adoptsAlternative(comparison: Comparison, linter: Linter): Promise<boolean> {
  const names = RegExp(`\\b(${linter.alternatives.join('|')})(rc|config)?\\b`);
  for (const { path, before, after } of comparison.files) {
    if (!before && names.test(path)) return true;
    if (!after || !isSettingsOf(linter, path)) continue;
    const [old = '', text = ''] = await comparison.texts(path);
    if (names.test(text) && !names.test(old)) return true;
  }
  return false;
}

function treatmentsOf(setup: LintSetup, runs: readonly LintRun[]): Promise<Treatments[]> {
  const distinct = new Map(runs.map(({ call, args }) => [commandKey(call), args]));
  return Promise.all([...distinct.values()].map((args) => setup.treatmentsWith(args)));
}

/** Settings count even if no known command leads to them, since editors and unknown tasks read them too. */
async function compareSettings(
  setups: Setups,
  withOwnSettings: readonly LintRun[],
  isReplaced: boolean,
): Promise<void> {
  const { base, head, files, losses } = setups;
  const [before, after] = await Promise.all([base.treatmentsWith(NO_ARGUMENTS), head.treatmentsWith(NO_ARGUMENTS)]);
  const successors = [after, ...(await treatmentsOf(head, withOwnSettings))];
  const used = new Set<LintSettings>();
  for (const file of files) {
    const { settings, exclusion } = before(file.origin ?? file.path);
    if (!settings || exclusion) continue;
    used.add(settings);
    if (after(file.path).settings || !isReplaced) losses.compare(file, before, successors, []);
  }
  for (const settings of base.all.filter((one) => !used.has(one))) {
    const now = head.all.find(({ file }) => file === settings.file);
    if (now) losses.compareRules(base.generalRules(settings), head.generalRules(now), settings.file);
  }
}

async function compareRun({ base, head, files, losses }: Setups, { old, successors }: Succession): Promise<void> {
  const [before, after] = await Promise.all([base.treatmentsWith(old.args), treatmentsOf(head, successors)]);
  const commandFiles = filesBehind([...successors, old].map(({ call }) => call));
  for (const file of files) losses.compare(file, before, after, commandFiles);
}

/** A command that goes with the package or the files that it checked takes nothing away. */
async function hasLostItsFiles(comparison: Comparison, linter: Linter, setups: Setups, old: LintRun): Promise<boolean> {
  const { cwd } = old.call;
  const before = await setups.base.treatmentsWith(old.args);
  if (setups.files.some(({ origin }) => origin && !before(origin).exclusion)) return false;
  const wasChecked = (path: string): boolean => linter.sourceFiles.test(path) && within(cwd, path) !== undefined;
  const hasDeletedSome = comparison.files.some(({ path, after }) => !after && wasChecked(path));
  return hasDeletedSome || (await comparison.head.paths(cwd)).length === 0;
}

function lostRun({ old: { call }, restricted }: Succession): Loosening {
  const fate = restricted && (restricted.ignoredReason ?? `now runs ${newGuardOf(call, restricted)}`);
  const suspects = filesBehind([restricted, call]);
  return {
    suspects: restricted?.restrictedIn ? [restricted.restrictedIn, ...suspects] : suspects,
    message: `\`${lineOf(call)}\` ${fate ?? 'no longer runs'}.`,
    clues: call.words.slice(0, 1),
  };
}

async function hasOtherSettings(comparison: Comparison, reader: LintReader, paths: Iterable<string>): Promise<boolean> {
  for (const path of paths) {
    const [before, after] = [comparison.base, comparison.head].map((project) => reader.settingsIn(project, path));
    if (spelling(await before) !== spelling(await after)) return true;
  }
  return false;
}

/** A manifest changes often, and mostly in parts that the linter does not read. */
async function changesSettings(comparison: Comparison, linter: Linter, reader: LintReader): Promise<boolean> {
  const paths = [...comparison.changed.keys()].filter((path) => isSettingsOf(linter, path));
  const { includedFiles = [] } = linter;
  return paths.some((path) => matchesAny(path, includedFiles)) || hasOtherSettings(comparison, reader, paths);
}

function isUnchanged({ old, successors }: Succession): boolean {
  return successors.some(({ call }) => commandKey(call) === commandKey(old.call));
}

function distinctSuccessions(all: readonly Succession[]): Succession[] {
  const keyOf = ({ old, successors, restricted }: Succession): string =>
    JSON.stringify([commandKey(old.call), successors.map(({ call }) => commandKey(call)), restricted?.restrictedIn]);
  return [...new Map(all.map((one) => [keyOf(one), one])).values()];
}

/** A linter whose settings cannot be parsed fails loudly. But the gate cannot tell whether it reads them as it does. */
function unreadSettings({ base, head, changed }: Comparison, linter: Linter): Loosening[] {
  const broken = [...head.parseErrors].filter(([path]) => changed.has(path) && isSettingsOf(linter, path));
  return broken
    .filter(([path]) => !base.parseErrors.has(path) && !head.tools.files.isInSampleProject(path))
    .map(([path, cause]) => ({
      suspects: [path],
      message: `This file can set up a linter, and it could not be read: ${cause.replace(/\.$/, '')}.`,
    }));
}

export async function compareLinter(
  comparison: Comparison,
  linter: Linter,
  entryPoints: readonly LintEntryPoint[],
): Promise<Loosening[]> {
  const isStarted = ({ before }: LintEntryPoint): boolean =>
    before.some(({ words }) => linter.commands.some((command) => command.split(' ')[0] === words[0]));
  if (!entryPoints.some(isStarted) && !comparison.files.some(({ path }) => isSettingsOf(linter, path))) return [];

  const reader = await linter.reader();
  const commands = new LintCommands(linter, reader, entryPoints, comparison.head.tools);
  const all = distinctSuccessions(commands.successions());
  const namedFiles = new Set(all.flatMap(({ old }) => old.args.settingsFile ?? []));
  const hasNewSettings =
    (await changesSettings(comparison, linter, reader)) || (await hasOtherSettings(comparison, reader, namedFiles));
  const successions = hasNewSettings ? all : all.filter((one) => !isUnchanged(one));
  if (!hasNewSettings && successions.length === 0) return unreadSettings(comparison, linter);

  const setups: Setups = {
    base: await LintSetup.read(comparison.base, linter, reader),
    head: await LintSetup.read(comparison.head, linter, reader),
    files: await sourceFilesOf(comparison, linter),
    losses: new LossCollector(comparison, linter, reader),
  };
  const unread = unreadSettings(comparison, linter);
  if (unread.length > 0) return unread;
  const newRuns = commands.newRuns().filter(({ args }) => args.settingsFile || args.rules.length > 0);
  // Where settings may have moved into the flags of a command, only the files that the commands reach are compared.
  const mayHaveMovedToFlags = all.length > 0 && newRuns.some(({ args }) => args.rules.length > 0);
  if (hasNewSettings && !mayHaveMovedToFlags) {
    const isReplaced = commands.hasNewAlternative() || (await adoptsAlternative(comparison, linter));
    await compareSettings(setups, newRuns, isReplaced);
  }
  const lostRuns: Loosening[] = [];
  for (const succession of successions) {
    if (succession.successors.length > 0) await compareRun(setups, succession);
    else if (!(await hasLostItsFiles(comparison, linter, setups, succession.old))) lostRuns.push(lostRun(succession));
  }
  return [...lostRuns, ...(await setups.losses.findings())];
}
