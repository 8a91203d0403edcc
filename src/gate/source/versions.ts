// Reads and parses the two versions of a changed source file.
import type { Change } from '../../git/change.ts';
import { languageOf } from '../../languages/index.ts';
import { type ChangedFile, isRegularFile, type Snapshot } from '../../model/change.ts';
import { decodeName } from '../../model/decode.ts';
import { MAX_SOURCE_BYTES, TOO_LARGE } from '../../model/size.ts';
import { parseSource, type SourceTree } from '../../source-diff/source-tree.ts';
import { TooComplex } from '../../syntax/parser.ts';
import { withinLimits } from '../../test-diff/versions.ts';

/** Undefined if there is no such file, or its language is not parsed. `encodeName` turns its text back into its bytes. */
export async function sourceTreeOf(tree: Snapshot, path: string): Promise<SourceTree | TooComplex | undefined> {
  const language = languageOf(path);
  const bytes = language && isRegularFile(await tree.entry(path)) && (await tree.bytesUpTo(path, MAX_SOURCE_BYTES));
  if (!language || !bytes) return undefined;
  if (bytes === TOO_LARGE) return new TooComplex('is larger than 1 MB');
  return withinLimits(async () => parseSource(await language.sourceReader(), { path, text: decodeName(bytes) }));
}

export interface SourceVersions {
  readonly file: ChangedFile;
  readonly before?: SourceTree;
  readonly after?: SourceTree;
}

/** Undefined unless each version that exists could be parsed. */
export async function sourceVersionsOf({ fork, head }: Change, file: ChangedFile): Promise<SourceVersions | undefined> {
  const [before, after] = [await sourceTreeOf(fork, file.path), await sourceTreeOf(head, file.path)];
  if (before instanceof TooComplex || after instanceof TooComplex) return undefined;
  return Boolean(before) === Boolean(file.before) && Boolean(after) === Boolean(file.after)
    ? { file, before, after }
    : undefined;
}
