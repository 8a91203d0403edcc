// The changed source code, which may explain why a test has changed.
import { linesOf } from '../../git/client.ts';
import { languageOf, testLanguageOf } from '../../languages/index.ts';
import type { Snapshot } from '../../model/change.ts';
import { toComparableText, toUtf8 } from '../../model/decode.ts';
import { MAX_SOURCE_BYTES } from '../../model/size.ts';
import { NAME, type SourceLine, type SourceVersions } from '../../test-diff/source/source-change.ts';
import { CONFIG_FILES } from '../../tools/config-files.ts';
import type { CheckContext } from '../judge/context.ts';

/** Git goes through the text once for each word. Past this many, it is quicker to take every line and search here. */
const MAX_WORDS_FOR_GIT = 100;

function isSource({ isTestFile }: CheckContext, path: string): boolean {
  return testLanguageOf(path) !== undefined && !isTestFile(path);
}

/** Undefined for a file that is too large. */
async function codeOf(tree: Snapshot, path: string): Promise<string | undefined> {
  const bytes = (await tree.bytesUpTo(path, MAX_SOURCE_BYTES)) ?? Buffer.alloc(0);
  if (!Buffer.isBuffer(bytes)) return undefined;
  const text = toComparableText(toUtf8(bytes));
  return languageOf(path)?.withoutTests?.(text) ?? text;
}

export async function changedSources(context: CheckContext): Promise<SourceVersions[]> {
  const { files, fork, head } = context.change;
  const sources: SourceVersions[] = [];
  for (const { path } of files) {
    const isSettings = path.endsWith('.toml') && CONFIG_FILES.is('shared', path);
    if (!isSettings && !isSource(context, path)) continue;
    const [before, after] = await Promise.all([codeOf(fork, path), codeOf(head, path)]);
    if (before !== undefined && after !== undefined) sources.push({ path, before, after, isSettings });
  }
  return sources;
}

export async function sourceLinesWith(
  context: CheckContext,
  words: readonly string[],
): Promise<SourceLine[] | undefined> {
  const { repository, head, files } = context.change;
  const endings = files.flatMap(({ path }) =>
    context.isTestFile(path) ? [] : (testLanguageOf(path)?.extensions ?? []),
  );
  const takesEveryLine = words.length > MAX_WORDS_FOR_GIT;
  const matching = takesEveryLine ? ['--basic-regexp'] : ['--fixed-strings', '--word-regexp'];
  const search = ['grep', '--no-color', '--no-line-number', '--no-column', '-zI', ...matching, '-f', '-', head.id];
  const found = await repository.git([...search, '--', ...new Set(endings.map((ending) => `*${ending}`))], {
    input: takesEveryLine ? '.' : words.join('\n'),
    answers: [1, 128],
  });
  if (found.exitCode === 128) return undefined;
  const wanted = new Set(words);
  return linesOf(found).flatMap((line) => {
    const [place = '', text = ''] = line.split('\0');
    const path = place.slice(head.id.length + 1);
    return isSource(context, path) && text.match(NAME)?.some((word) => wanted.has(word)) ? { path, text } : [];
  });
}
