import { join } from 'node:path';
import type { Change } from './change.ts';
import { fieldsOf } from './client.ts';

/** The files of the judged tree, among those with one of the `endings`, that hold one of `words` as a whole word. */
export async function filesWithWords(
  { repository, head }: Change,
  words: readonly string[],
  endings: readonly string[],
): Promise<string[]> {
  const files = (await head.list()).filter(({ path }) => endings.some((ending) => path.endsWith(ending)));
  await repository.partialClone?.expect(files.map(({ id }) => id));
  await repository.partialClone?.fetchExpected();
  const env = {
    GIT_WORK_TREE: repository.scratchObjects,
    GIT_INDEX_FILE: join(repository.scratch, 'no-index'),
    GIT_LITERAL_PATHSPECS: '0',
  };
  const options = ['-l', '-z', '--fixed-strings', '--word-regexp', '--text', '--no-color', '--no-recurse-submodules'];
  const patterns = endings.map((ending) => `:(glob)**/*${ending}`);
  const found = await repository.git(['grep', ...options, '-f', '-', head.id, '--', ...patterns], {
    cwd: repository.scratchObjects,
    env,
    input: [...new Set(words)].join('\n'),
    answers: [1],
  });
  return fieldsOf(found).map((field) => field.slice(head.id.length + 1));
}
