// Reads the changed test files, and hands each to the comparison that suits it.
import type { Change } from '../../git/change.ts';
import type { Edit, Surroundings } from '../../inventory/changes.ts';
import type { Difference } from '../../inventory/difference.ts';
import { isParsed } from '../../inventory/languages/index.ts';
import type { Source } from '../../inventory/syntax/node.ts';
import { inlinePart } from '../../inventory/test-files.ts';
import type { ChangedFile, Entry } from '../../model/change.ts';
import { toText } from '../../model/decode.ts';
import type { Observation } from '../../model/finding.ts';
import { mayChange } from '../../rules/may-change.ts';
import { testsDiffer } from '../../rules/tests.ts';
import type { Trial } from '../judge/trial.ts';

/** Code that tests read as data. */
const DATA = /(^|\/)(testdata|__snapshots__)\/|\/src\/test\/resources\//;
/** Files among the tests that no test reads, and settings, which `runner.changed` judges. */
const BYSTANDER =
  /(^|\/)(README[^/]*|LICENSE[^/]*|\.(git|eslint|prettier|editorconfig)[^/]*|tsconfig[^/]*\.json|requirements[^/]*\.(txt|in))$/;

async function contentOf({ repository }: Change, entry: Entry | undefined): Promise<string | undefined> {
  if (!entry || entry.kind === 'submodule') return entry?.id;
  const bytes = await repository.objects.read(entry.id);
  // Binary content is known by its id, since decoding would make different bytes alike.
  return bytes.includes(0) && entry.kind !== 'symlink' ? `${toText(bytes)}\n//\0${entry.id}` : toText(bytes);
}

function surroundings({ change, isTestFile }: Trial): Surroundings {
  return {
    text: change.head.text,
    async unchanged() {
      const changed = new Set(change.files.map(({ path }) => path));
      return (await change.head.list())
        .map(({ path }) => path)
        .filter((path) => isParsed(path) && !changed.has(path) && isTestFile(path));
    },
  };
}

/** Whether the change takes a name out of a module, so that an import has to follow it. */
async function hasMoved({ files, head }: Change, module: string, name: string): Promise<boolean> {
  const spelt = (path: string): string => `/${path.replace(/[.:]+/g, '/')}/`;
  const [last = ''] = spelt(module).split('/').slice(-2);
  const homes = files.filter(({ path, before }) => before && spelt(path).includes(`/${last}/`));
  const texts = await Promise.all(homes.slice(0, 50).map(({ path }) => head.text(path)));
  return texts.some((text) => !text?.includes(name));
}

export async function compareTestFiles(trial: Trial, files: readonly ChangedFile[]): Promise<Observation[]> {
  const { change, contracts, isTestFile } = trial;
  const differing = files.filter(
    ({ path, before, after }) =>
      !BYSTANDER.test(path) &&
      (before?.id !== after?.id || (before?.kind === 'symlink') !== (after?.kind === 'symlink')),
  );
  const read = async ({ path, before, after }: ChangedFile): Promise<Edit> => {
    const [old, now] = await Promise.all([contentOf(change, before), contentOf(change, after)]);
    return { path, before: old, after: now, inline: !isTestFile(path) };
  };
  const edits = (await Promise.all(differing.map(read))).filter(({ before, after, inline }) =>
    inline ? inlinePart(before) !== inlinePart(after) : before !== after,
  );
  const isCode = ({ path }: Edit): boolean => isParsed(path) && !DATA.test(path);
  const [code, data] = [edits.filter(isCode), edits.filter((edit) => !isCode(edit))];
  const sources = (side: 'before' | 'after'): Source[] =>
    data.flatMap((edit) => (edit[side] === undefined ? [] : { path: edit.path, text: edit[side] }));

  const found: Difference[][] = [];
  if (code.some(({ before, after }) => before !== undefined || /\.only\b|\bf(it|describe)\(/.test(after ?? '')))
    found.push(await (await import('../../inventory/changes.ts')).compareEdits(code, surroundings(trial)));
  if (data.some(({ before }) => before !== undefined))
    found.push((await import('../../inventory/content.ts')).compareContent(sources('before'), sources('after')));

  const differences: Difference[] = [];
  for (const difference of found.flat()) {
    const moved = difference.unlessMoved;
    if (!moved || !(await hasMoved(change, moved.module, moved.name))) differences.push(difference);
  }
  const permits = contracts.map(({ contract }) => mayChange(contract));
  return testsDiffer(differences, ({ path, test }) => permits.map((covers) => covers(path, test)).join());
}
