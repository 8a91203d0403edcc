// Code that settings bring into a run: set-up files, and modules that stand in for others.
import type { Comparison } from '../comparison.ts';
import { moduleFile, withImports } from '../planted/modules.ts';
import { newTricksIn } from '../planted/tricks.ts';
import type { Option, RunnerInvocation } from '../runs/runner.ts';
import { originOf } from '../runs/selection.ts';
import { beyond, having, NOT_TESTS, type Objection, objecting, shown } from './difference.ts';

const ASSET = /css|less|sass|scss|svg|png|jpe?g|gif|woff|ttf|\bmd\b/;
const FRAMEWORK = /^\W*(node:)?(assert|chai|expect|test|vitest|@jest\/globals|supertest)\b[^-]*$/;

/** Code in the setting itself, or a path that the repository should hold. A package is neither. */
function isUnreadable({ value }: Option): boolean {
  return value.startsWith('data:') || (/^(\.|<rootDir>)/.test(value) && !NOT_TESTS.test(value));
}

function isStandIn({ value }: Option): boolean {
  const [from = '', to = ''] = value.split(' → ');
  const isMock = /mock|stub|fake|(^|\/)tests?\//i.test(to);
  return FRAMEWORK.test(from) || (isMock && !ASSET.test(from) && !/test|mock|fixture/i.test(from));
}

/** In a file that only now is loaded, a trick counts however long it has been there. */
async function tricksOf(comparison: Comparison, file: string, option: Option, isNew: boolean): Promise<Objection[]> {
  const found: Objection[] = [];
  for (const path of await withImports(comparison.head, file)) {
    const trick = (await newTricksIn(comparison, path, isNew && path === file)).find(({ marker }) => !marker);
    const text = `loads ${path}, which ${trick?.does} (\`${trick?.clue}\`)`;
    if (trick) found.push({ option, text, file: isNew ? undefined : path });
  }
  return found;
}

export async function loadObjections(
  comparison: Comparison,
  old: RunnerInvocation,
  now: RunnerInvocation,
): Promise<Objection[]> {
  const fresh = new Set(beyond(now, old, 'load'));
  const loadsBefore = fresh.size > 0 ? having(old, 'load') : [];
  const loadedBefore = new Set(
    await Promise.all(loadsBefore.map((one) => moduleFile(comparison.base, originOf(old, one), one.value))),
  );
  const found: Objection[] = [];
  for (const option of having(now, 'load')) {
    const file = await moduleFile(comparison.head, originOf(now, option), option.value);
    const isNew = fresh.has(option) && !(file && loadedBefore.has(comparison.originOf(file)));
    if (file) found.push(...(await tricksOf(comparison, file, option, isNew)));
    else if (isNew && isUnreadable(option)) {
      found.push({ option, text: `now loads ${shown(option)}, which is not a file in the repository` });
    }
  }
  const standIns = beyond(now, old, 'redirect').filter(isStandIn);
  return [...found, ...objecting(standIns, (it) => `now puts a stand-in in place of a module, by ${it}`)];
}
