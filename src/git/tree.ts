import type { Entry, Snapshot, TreeFile } from '../model/change.ts';
import { decodeName, toText } from '../model/decode.ts';
import { MAX_FILE_BYTES, TOO_LARGE, type TooLarge, tooLargeError } from '../model/size.ts';
import type { Objects } from './objects.ts';

type Child = Entry | { readonly kind: 'folder'; readonly id: string };
type Folder = ReadonlyMap<string, Child>;

const KINDS: Record<string, Entry['kind']> = { 100755: 'executable', 120000: 'symlink', 160000: 'submodule' };
/** Some old tools wrote a leading zero. */
const FOLDER_MODES = ['40000', '040000'];
export const MODES: Record<Entry['kind'], string> = {
  file: '100644',
  executable: '100755',
  symlink: '120000',
  submodule: '160000',
};

export function entryOf(mode: string, id: string): Entry {
  return { kind: KINDS[mode] ?? 'file', id };
}

/** A tree object is a run of `MODE NAME\0ID`, with the id in binary. */
function parseFolder(content: Buffer, idBytes: number): Folder {
  const children = new Map<string, Child>();
  for (let at = 0; at < content.length; ) {
    const space = content.indexOf(0x20, at);
    const end = content.indexOf(0, space);
    const mode = content.toString('latin1', at, space);
    at = end + 1 + idBytes;
    const id = content.toString('hex', end + 1, at);
    children.set(
      decodeName(content.subarray(space + 1, end)),
      FOLDER_MODES.includes(mode) ? { kind: 'folder', id } : entryOf(mode, id),
    );
  }
  return children;
}

/** Snapshots of one repository. They share the folders that they have in common, each read once and on demand. */
export class Trees {
  readonly #objects: Objects;
  readonly #folders = new Map<string, Promise<Folder>>();

  constructor(objects: Objects) {
    this.#objects = objects;
  }

  snapshot(id: string): Snapshot {
    const entry = async (path: string): Promise<Entry | undefined> => {
      const child = await this.#walk(id, path);
      return child?.kind === 'folder' ? undefined : child;
    };
    const bytesUpTo = async (path: string, maxBytes: number): Promise<Buffer | TooLarge | undefined> => {
      const found = await entry(path);
      return found && found.kind !== 'submodule' ? this.#objects.readUpTo(found.id, maxBytes) : undefined;
    };
    const bytes = async (path: string): Promise<Buffer | undefined> => {
      const content = await bytesUpTo(path, MAX_FILE_BYTES);
      if (content === TOO_LARGE) throw tooLargeError(path, MAX_FILE_BYTES);
      return content;
    };
    const size = async (path: string): Promise<number | undefined> => {
      const found = await entry(path);
      return found && found.kind !== 'submodule' ? this.#objects.size(found.id) : undefined;
    };
    const text = async (path: string): Promise<string | undefined> => {
      const content = await bytes(path);
      return content && toText(content);
    };
    const children = async (folder: string): Promise<Entry[]> => {
      const child = await this.#walk(id, folder);
      const all = child?.kind === 'folder' ? [...(await this.#folder(child.id)).values()] : [];
      return all.filter((member) => member.kind !== 'folder');
    };
    const list = async (folder = ''): Promise<TreeFile[]> => {
      const child = await this.#walk(id, folder);
      return child?.kind === 'folder' ? this.#list(child.id, folder && `${folder}/`) : [];
    };
    return { id, entry, bytes, bytesUpTo, size, text, children, list };
  }

  #folder(id: string): Promise<Folder> {
    const folder = this.#folders.get(id) ?? this.#objects.read(id).then((raw) => parseFolder(raw, id.length / 2));
    this.#folders.set(id, folder);
    return folder;
  }

  async #walk(root: string, path: string): Promise<Child | undefined> {
    let child: Child | undefined = { kind: 'folder', id: root };
    for (const name of path === '' ? [] : path.split('/')) {
      if (child?.kind !== 'folder') return undefined;
      child = (await this.#folder(child.id)).get(name);
    }
    return child;
  }

  async #list(id: string, prefix: string): Promise<TreeFile[]> {
    const children = [...(await this.#folder(id))].map(([name, child]) =>
      child.kind === 'folder' ? this.#list(child.id, `${prefix}${name}/`) : { ...child, path: prefix + name },
    );
    return (await Promise.all(children)).flat();
  }
}
