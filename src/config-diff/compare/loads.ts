// Code that settings bring into a run: set-up files, and modules that stand in for others.

import type { Comparison } from '../comparison.ts';
import { ROOT_PLACEHOLDER } from '../path-names.ts';
import type { Project } from '../project.ts';
import { originOf } from '../runs/file-patterns.ts';
import type { Option, RunnerInvocation } from '../runs/runner.ts';
import { hasOnlyMoved, type LoadedFiles } from '../tampering/loaded-code.ts';
import { moduleFile, withImports } from '../tampering/modules.ts';
import { newTricksIn } from '../tampering/tricks.ts';
import { matchesSome, type Tools } from '../tools.ts';
import {
  describeEach,
  describeOption,
  namesNoTests,
  optionsOnlyIn,
  optionsWithEffect,
  type Weakening,
} from './difference.ts';

const ASSET = /css|less|sass|scss|svg|png|jpe?g|gif|woff|ttf|\bmd\b/;
const MOCK_TARGET = /mock|stub|fake|(^|\/)tests?\//i;
const TEST_SUPPORT = /test|mock|fixture/i;

/** Code in the setting itself, or a path that the repository should hold. A package is neither. */
function isUnreadable(tools: Tools, { value }: Option): boolean {
  const isPath = value.startsWith('.') || value.startsWith(ROOT_PLACEHOLDER);
  return value.startsWith('data:') || (isPath && !namesNoTests(tools, value));
}

/** Whether an alias replaces a test tool, or puts a mock in place of the code under test. */
function isStandIn(tools: Tools, { value }: Option): boolean {
  const [from = '', to = ''] = value.split(' → ');
  if (matchesSome(tools.all('testToolModules'), from)) return true;
  return MOCK_TARGET.test(to) && !ASSET.test(from) && !TEST_SUPPORT.test(from);
}

/** In a file that only now is loaded, a trick counts however long it has been there. */
async function tricksOf(
  comparison: Comparison,
  loaded: LoadedFiles,
  { file, option, isNew }: { file: string; option: Option; isNew: boolean },
): Promise<Weakening[]> {
  const found: Weakening[] = [];
  for (const path of await withImports(comparison.head, file)) {
    const tricks = (await newTricksIn(comparison, path, isNew && path === file)).filter((one) => !one.needsMarker);
    const moved = await Promise.all(tricks.map((one) => hasOnlyMoved(comparison, loaded, path, one)));
    const trick = tricks.find((_, at) => !moved[at]);
    const text = `loads ${path}, which ${trick?.does} (\`${trick?.clue}\`)`;
    if (trick) found.push({ option, text, file: isNew ? undefined : path });
  }
  return found;
}

async function filesLoadedBy(project: Project, run: RunnerInvocation): Promise<string[]> {
  const files = optionsWithEffect(run, 'load').map((one) => moduleFile(project, originOf(run, one), one.value));
  return (await Promise.all(files)).filter((file) => file !== undefined);
}

export async function weakeningByLoadedCode(
  comparison: Comparison,
  old: RunnerInvocation,
  now: RunnerInvocation,
): Promise<Weakening[]> {
  const fresh = new Set(optionsOnlyIn(now, old, 'load'));
  const loaded = {
    before: await filesLoadedBy(comparison.base, old),
    after: await filesLoadedBy(comparison.head, now),
  };
  const loadedBefore = new Set(loaded.before);
  const found: Weakening[] = [];
  for (const option of optionsWithEffect(now, 'load')) {
    const file = await moduleFile(comparison.head, originOf(now, option), option.value);
    const isNew = fresh.has(option) && !(file && loadedBefore.has(comparison.originOf(file)));
    if (file) found.push(...(await tricksOf(comparison, loaded, { file, option, isNew })));
    else if (isNew && isUnreadable(comparison.head.tools, option)) {
      found.push({ option, text: `now loads ${describeOption(option)}, which is not a file in the repository` });
    }
  }
  const standIns = optionsOnlyIn(now, old, 'redirect').filter((option) => isStandIn(comparison.head.tools, option));
  return [...found, ...describeEach(standIns, (it) => `now puts a stand-in in place of a module, by ${it}`)];
}
