import type { RepositoryReader } from '../repository.ts';
import type { Edit } from '../versions.ts';
import { codeLinesOf, declaredIn, membersIn, stringsIn } from './declarations.ts';
import { renamesIn } from './renames.ts';
import { namesIn, type Renames, type SourceChange, type SourceVersions } from './source-change.ts';

interface Lines {
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** The files that are deleted or added count as one, since a file is often renamed with its class. */
function renamesOf(files: readonly Lines[]): [string, string][] {
  const isEdited = ({ before, after }: Lines): boolean => before.some(Boolean) && after.some(Boolean);
  const others = files.filter((file) => !isEdited(file));
  const moved = { before: others.flatMap(({ before }) => before), after: others.flatMap(({ after }) => after) };
  return [...files.filter(isEdited), moved].flatMap(({ before, after }) => [...renamesIn(before, after)]);
}

function changedStrings(files: readonly SourceVersions[]): Pick<SourceChange, 'lostStrings' | 'gainedStrings'> {
  const was = stringsIn(files.map(({ before }) => before).join('\n'));
  const is = stringsIn(files.map(({ after }) => after).join('\n'));
  return {
    lostStrings: new Set([...was].filter((text) => !is.has(text))),
    gainedStrings: new Set([...is].filter((text) => !was.has(text))),
  };
}

/** `differing` are the base's test files that have a difference. For each, `renamed` has the renames that it follows. */
export async function readSourceChange(
  repository: RepositoryReader,
  edits: readonly Edit[],
  differing: ReadonlySet<string>,
): Promise<{ source: SourceChange; renamed: Map<string, Renames> }> {
  const versions = await repository.changedSources();
  const files = versions.map(({ before, after, isSettings }) => ({
    before: codeLinesOf(before),
    after: codeLinesOf(after),
    isSettings,
  }));
  const code = files.filter(({ isSettings }) => !isSettings);
  const [oldCode, newCode] = [code.flatMap(({ before }) => before), code.flatMap(({ after }) => after)];
  const [wasDeclared, stillNamed, renames] = [declaredIn(oldCode), namesIn(newCode.join('\n')), renamesOf(files)];

  const wasMember = membersIn(oldCode);

  const followed = new Map<string, [string, string][]>();
  const inNewTests = new Set<string>();
  const suspects = new Set<string>();
  for (const edit of files.length > 0 ? edits : []) {
    const { before = '', after = '' } = await edit.read();
    for (const name of renames.length > 0 ? namesIn(after) : []) inNewTests.add(name);
    if (!differing.has(edit.path)) continue;
    const [was, is] = [namesIn(before), namesIn(codeLinesOf(after).join('\n'))];
    // A file that still uses the old name, or used the new one before, means something else by it.
    followed.set(
      edit.path,
      renames.filter(([old, now]) => was.has(old) && !is.has(old) && !was.has(now)),
    );
    for (const name of was) {
      if ((wasDeclared.has(name) || wasMember.has(name)) && !stillNamed.has(name)) suspects.add(name);
    }
  }
  const renamed = new Map<string, Renames>();
  for (const [path, candidates] of followed) {
    const used = candidates.filter(([, now]) => inNewTests.has(now));
    if (used.length > 0) renamed.set(path, new Map(used));
  }

  // A method may be gone from one class and still be inherited.
  const elsewhere = suspects.size > 0 ? await repository.sourceLinesWith([...suspects]) : [];
  const alive = elsewhere ? declaredIn(codeLinesOf(elsewhere.join('\n'))) : suspects;
  // A field has no sure sign of its declaration, so it is alive wherever it is named, even in a string.
  const named = elsewhere ? namesIn(elsewhere.join('\n')) : suspects;
  const isAlive = (name: string): boolean => (wasDeclared.has(name) ? alive : named).has(name);
  const oldNames = new Set([...renamed.values()].flatMap((names) => [...names.keys()]));
  const removed = new Set([...suspects].filter((name) => !isAlive(name) && !oldNames.has(name)));
  const touched = new Set([...wasDeclared, ...declaredIn(newCode)]);
  return { source: { removed, touched, ...changedStrings(versions) }, renamed };
}
