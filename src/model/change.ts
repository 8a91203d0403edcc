import type { TooLarge } from './size.ts';

/** What a tree holds at one path. `id` is git's object id. */
export interface Entry {
  readonly kind: 'file' | 'executable' | 'symlink' | 'submodule';
  readonly id: string;
}

export interface TreeFile extends Entry {
  readonly path: string;
}

/** One version of a repository's files. Symbolic links are never followed. */
export interface Snapshot {
  /** Git's id of the tree. */
  readonly id: string;
  entry(path: string): Promise<Entry | undefined>;
  /** The content as git stores it. Undefined for a missing path, a folder or a submodule. */
  bytes(path: string): Promise<Buffer | undefined>;
  /** As `bytes`, but a larger file is not read. */
  bytesUpTo(path: string, maxBytes: number): Promise<Buffer | TooLarge | undefined>;
  /** The length of `bytes(path)`, found without reading the content. */
  size(path: string): Promise<number | undefined>;
  text(path: string): Promise<string | undefined>;
  /** The files directly in `folder`. */
  children(folder: string): Promise<Entry[]>;
  /** Every file below `folder`, or in the whole tree. */
  list(folder?: string): Promise<TreeFile[]>;
}

/** A rename is a deletion and an addition, so that rules see both of its sides. */
export interface ChangedFile {
  readonly path: string;
  readonly before?: Entry;
  readonly after?: Entry;
}

export interface AddedLine {
  readonly line: number;
  readonly text: string;
  /** The line that it takes the place of. */
  readonly earlier?: string;
}

export interface LineChanges {
  readonly added: readonly AddedLine[];
  readonly removed: readonly string[];
  /** Git gave no lines, because the file is large or holds a zero byte. */
  readonly isBinary: boolean;
}

export function isRegularFile(entry: Entry | undefined): entry is Entry {
  return entry?.kind === 'file' || entry?.kind === 'executable';
}

export function verbFor({ before, after }: ChangedFile): 'added' | 'deleted' | 'changed' {
  if (!before) return 'added';
  return after ? 'changed' : 'deleted';
}
