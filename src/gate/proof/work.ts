// The source changes of a task, and the trees in which they are taken back.
import { editedTree, storedFile } from '../../git/snapshots.ts';
import { languageOf } from '../../languages/index.ts';
import { type ChangedFile, type Entry, isRegularFile, type Snapshot } from '../../model/change.ts';
import type { Task } from '../../model/contract.ts';
import { decodeName, encodeName, toComparableText, toUtf8 } from '../../model/decode.ts';
import { GATE_FOLDER, isUnder } from '../../model/layout.ts';
import { isProsePath } from '../../model/prose.ts';
import { MAX_SOURCE_BYTES, TOO_LARGE } from '../../model/size.ts';
import { declaredNames } from '../../source-diff/definitions.ts';
import { hashOfCode, type SourceTree } from '../../source-diff/source-tree.ts';
import { type StubMode, withStubs } from '../../source-diff/stubs.ts';
import { withoutCommentsAndSpace } from '../../source-diff/unparsed.ts';
import type { CheckContext } from '../judge/context.ts';
import { type SourceVersions, sourceVersionsOf } from '../source/versions.ts';

const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** The changed files that are neither tests nor the gate's own. */
export function sourceFiles({ change, isTestFile }: CheckContext): ChangedFile[] {
  return change.files.filter(({ path }) => !isTestFile(path) && !isUnder(GATE_FOLDER, path));
}

export function isProse({ path }: ChangedFile): boolean {
  return isProsePath(path);
}

const wordsIn = (tree?: SourceTree): string[] => tree?.root.source.text.match(WORD) ?? [];
const codeOf = (tree?: SourceTree): number => (tree?.root.children.length ? hashOfCode(tree.root) : 0);

/** The work of a task, or without one that of the whole change. Each is made once, and keeps what it has read. */
export type WorkOf = (task?: Task) => Work;

export function workInChange(context: CheckContext): WorkOf {
  const sources = sourceFiles(context);
  const known = new Map<Task | undefined, Work>();
  return (task) => {
    const work =
      known.get(task) ?? new Work(context, task ? sources.filter(({ path }) => task.inScope(path)) : sources);
    known.set(task, work);
    return work;
  };
}

export class Work {
  readonly files: readonly ChangedFile[];
  readonly #context: CheckContext;
  #versions?: Promise<SourceVersions[]>;
  #takenBack?: Promise<Snapshot>;

  constructor(context: CheckContext, files: readonly ChangedFile[]) {
    this.#context = context;
    this.files = files;
  }

  /** The files that could be parsed. */
  parsed(): Promise<SourceVersions[]> {
    const read = async (): Promise<SourceVersions[]> => {
      const all: SourceVersions[] = [];
      for (const file of this.files.filter(({ path }) => languageOf(path))) {
        const versions = await sourceVersionsOf(this.#context.change, file);
        if (versions) all.push(versions);
      }
      return all;
    };
    this.#versions ??= read();
    return this.#versions;
  }

  async #unparsedCode(tree: Snapshot, path: string, entry?: Entry): Promise<string> {
    const bytes = await tree.bytesUpTo(path, MAX_SOURCE_BYTES);
    if (bytes === undefined || bytes === TOO_LARGE) return entry?.id ?? '';
    return withoutCommentsAndSpace(path, toComparableText(toUtf8(bytes)));
  }

  /** Whether any code differs by more than comments and layout. Tests among the source are no such code. */
  async changesCode(): Promise<boolean> {
    const { fork, head } = this.#context.change;
    const parsed = await this.parsed();
    if (parsed.some(({ before, after }) => codeOf(before) !== codeOf(after))) return true;
    const known = new Set(parsed.map(({ file }) => file));
    for (const { path, before, after } of this.files.filter((file) => !known.has(file) && !isProse(file))) {
      if ((await this.#unparsedCode(fork, path, before)) !== (await this.#unparsedCode(head, path, after))) return true;
    }
    return false;
  }

  /** `declared` are the names that only the new code defines, and `words` all that only it uses. */
  async newNames(): Promise<{ declared: Set<string>; words: Set<string> }> {
    const parsed = await this.parsed();
    const earlier = new Set(parsed.flatMap(({ before }) => (before ? declaredNames(before) : [])));
    const earlierWords = new Set(parsed.flatMap(({ before }) => wordsIn(before)));
    const declared = parsed.flatMap(({ after }) => (after ? declaredNames(after) : []));
    return {
      declared: new Set(declared.filter((name) => !earlier.has(name))),
      words: new Set(parsed.flatMap(({ after }) => wordsIn(after)).filter((word) => !earlierWords.has(word))),
    };
  }

  /** The base's version of a file, with the tests that the change has put inside it. */
  async #earlierEntry({ path, before, after }: ChangedFile): Promise<Entry | undefined> {
    const { repository, fork, head } = this.#context.change;
    const withLaterTests = languageOf(path)?.withLaterTests;
    if (!withLaterTests || !isRegularFile(before) || !isRegularFile(after)) return before;
    const [old, now] = await Promise.all([fork.bytes(path), head.bytes(path)]);
    if (!old || !now) return before;
    return storedFile(repository, encodeName(withLaterTests(decodeName(old), decodeName(now))), before.kind);
  }

  /** The judged tree without this work. */
  takenBack(): Promise<Snapshot> {
    const build = async (): Promise<Snapshot> => {
      const { repository, head } = this.#context.change;
      const edits = new Map<string, Entry | undefined>();
      for (const file of this.files) edits.set(file.path, await this.#earlierEntry(file));
      return editedTree(repository, head, edits);
    };
    this.#takenBack ??= build();
    return this.#takenBack;
  }

  /** The judged tree with all that this work declares, and none of its behaviour. Undefined if it has none. */
  async stubbed(mode: StubMode): Promise<Snapshot | undefined> {
    const { repository, head } = this.#context.change;
    const edits = new Map<string, Entry>();
    for (const { file, before, after } of await this.parsed()) {
      const text = after && withStubs(before, after, mode);
      if (text === undefined || text === after?.root.source.text) continue;
      edits.set(file.path, await storedFile(repository, encodeName(text), file.after?.kind));
    }
    return edits.size > 0 ? editedTree(repository, head, edits) : undefined;
  }
}
