// `lint.loosened`. A look at the changed paths and the new lines comes first, so that most checks load nothing more.
import { fileMatcher } from '../../config-diff/config-patterns.ts';
import { LIMITS } from '../../config-diff/limits.ts';
import type { Linter } from '../../config-diff/lint/linter.ts';
import type { LocatedLoosening } from '../../config-diff/locate.ts';
import { type ChangedFile, isRegularFile, type LineChanges, type Snapshot } from '../../model/change.ts';
import { toComparableText, toUtf8 } from '../../model/decode.ts';
import type { Observation } from '../../model/finding.ts';
import { TOO_LARGE } from '../../model/size.ts';
import { lintLoosened } from '../../rules/lint.ts';
import { LINTERS } from '../../runners/index.ts';
import { HOOK_FILES } from '../../runners/linters/hook-files.ts';
import { CONFIG_FILES } from '../../tools/config-files.ts';
import type { CheckContext } from '../judge/context.ts';
import { sourcePatches } from '../source/changed-lines.ts';
import { pathsThatMayMatter, requiredCommands } from './runner-changes.ts';

/** A file that is too large has no text, and its path is added to `tooLarge`. */
async function textOf(snapshot: Snapshot, path: string, tooLarge: Set<string>): Promise<string | undefined> {
  const bytes = await snapshot.bytesUpTo(path, LIMITS.searchedFile.most);
  if (bytes !== TOO_LARGE) return bytes && toComparableText(toUtf8(bytes));
  tooLarge.add(path);
  return '';
}

function notSearched(path: string): LocatedLoosening {
  const message = `This file was not searched for comments that silence a linter, because ${LIMITS.searchedFile.reason}.`;
  return { path, message, isPastLimit: true };
}

/** A file is read whole only if git gives no lines of it, or if one of its changed lines looks like a directive. */
async function silencedFiles(context: CheckContext, patchesOf: typeof sourcePatches): Promise<LocatedLoosening[]> {
  const { change } = context;
  const tooLarge = new Set<string>();
  const textsOf = (path: string) =>
    Promise.all([textOf(change.fork, path, tooLarge), textOf(change.head, path, tooLarge)]);
  const lintersOf = ({ path }: ChangedFile): Linter[] => LINTERS.filter(({ sourceFiles }) => sourceFiles.test(path));
  const files = change.files.filter(
    ({ path, after }) => isRegularFile(after) && LINTERS.some(({ sourceFiles }) => sourceFiles.test(path)),
  );
  const patches = files.length > 0 ? await patchesOf(context) : new Map<string, LineChanges>();
  const suspects = new Map<Linter, Set<string>>();
  for (const file of files) {
    const patch = patches.get(file.path);
    const hasLines = patch && !patch.isBinary;
    const parts = hasLines ? [...patch.added.map(({ text }) => text), ...patch.removed] : await textsOf(file.path);
    const text = parts.join('\n');
    for (const linter of lintersOf(file).filter(({ fileDirective }) => fileDirective.test(text))) {
      suspects.set(linter, (suspects.get(linter) ?? new Set<string>()).add(file.path));
    }
  }
  if (suspects.size === 0 && tooLarge.size === 0) return [];

  const { findSilencedFiles } = await import('../../config-diff/lint/directives.ts');
  const { isOwnSource } = await import('../../config-diff/lint/source-files.ts');
  const byLinter = [...suspects].map(([linter, paths]) => findSilencedFiles(change, textsOf, linter, paths));
  const found = (await Promise.all(byLinter)).flat().filter(({ path }) => !tooLarge.has(path));
  const unread = files.map(({ path }) => path).filter((path) => tooLarge.has(path) && isOwnSource(path));
  return [...found, ...unread.map(notSearched)];
}

/** Manifests are left out: an edit to one counts if it is more than a new version, as it does for the tests. */
function hasLintSettings(files: readonly ChangedFile[]): boolean {
  const patterns = LINTERS.flatMap(({ settingsFiles, includedFiles = [] }) => [...settingsFiles, ...includedFiles]);
  const isSettings = fileMatcher([...patterns, ...HOOK_FILES]);
  return files.some(({ path }) => isSettings(path) && !CONFIG_FILES.versionsIn(path));
}

async function loosenedSettings(context: CheckContext): Promise<LocatedLoosening[]> {
  const { change, isTestFile } = context;
  const mayMatter = hasLintSettings(change.files) || (await pathsThatMayMatter(context)).length > 0;
  if (!mayMatter) return [];
  const { findLintLoosenings } = await import('../../config-diff/lint/loosenings.ts');
  const { configTools } = await import('../../tools/config.ts');
  const commands = requiredCommands(context);
  return findLintLoosenings({ versions: change, commands, isTestFile, linters: LINTERS, tools: await configTools() });
}

/** `ofRunners` are the observations of `runner.changed`. What that rule says of a test command is not said again. */
export async function lintObservations(
  context: CheckContext,
  ofRunners: Promise<readonly Observation[]>,
  patchesOf = sourcePatches,
): Promise<Observation[]> {
  if (context.policy.rules['lint.loosened'] === 'off') return [];
  const [settings, silenced, said] = await Promise.all([
    loosenedSettings(context),
    silencedFiles(context, patchesOf),
    ofRunners,
  ]);
  const isSaid = ({ path, message }: LocatedLoosening): boolean =>
    said.some((other) => other.path === path && other.message === message);
  return [...settings.filter((one) => !isSaid(one)), ...silenced].map(lintLoosened);
}
