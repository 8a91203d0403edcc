// Finds the files and folders of a project that a text names, as patterns for a scope.
import { posix } from 'node:path';
import { groupBy } from '../model/collections.ts';
import { fixedSteps, globProblem, hasWildcard } from '../model/glob.ts';
import { GATE_FOLDER } from '../model/layout.ts';

/** Brackets are part of a word, for folders such as `app/[id]`. A backslash is a slash. */
const WORD = /[\p{L}\p{N}_.@*/\\[\]+-]+/gu;
const MAX_WORD_LENGTH = 400;
const FILE_ENDING = /\w\.[a-z]\w{0,7}$/i;
/** The `cart` of a title such as `fix(cart): …`. */
const SUBJECT_OF_TITLE = /^\w+\(([\w./-]+)\)!?:/;

/** `new` also takes paths that do not exist yet, whatever their folder. A checklist names those, and a bug report does not. */
export type Leniency = 'existing' | 'new';

function cleaned(word: string): string {
  const plain = word
    .replaceAll('\\', '/')
    .replace(/^\*\*(?!\/)|(?<!\/)\*\*$/g, '')
    .replace(/\.+$/, '');
  const unlinked = plain.startsWith('[') && plain.endsWith(']') ? plain.slice(1, -1) : plain;
  return unlinked.replace(/^(@|\.\/)/, '');
}

export class NamedPaths {
  readonly #files: ReadonlySet<string>;
  readonly #folders = new Set<string>();
  readonly #byName: ReadonlyMap<string, string[]>;
  readonly #start: string;

  /** `files` are all of the project's. A path may also start at the folder `start`, where the user is. */
  constructor(files: readonly string[], start: string) {
    this.#files = new Set(files);
    for (const file of files) {
      for (
        let folder = posix.dirname(file);
        folder !== '.' && !this.#folders.has(folder);
        folder = posix.dirname(folder)
      )
        this.#folders.add(folder);
    }
    this.#byName = groupBy([...files, ...this.#folders], (path) => posix.basename(path));
    this.#start = start;
  }

  #exists(path: string): boolean {
    return this.#files.has(path) || this.#folders.has(path);
  }

  #asPattern(path: string): string {
    return this.#folders.has(path) ? `${path}/**` : path;
  }

  /** The one path that ends in `end`. */
  #endingIn(end: string): string | undefined {
    const [path, ...others] =
      this.#byName.get(posix.basename(end))?.filter((one) => `/${one}`.endsWith(`/${end}`)) ?? [];
    return others.length === 0 ? path : undefined;
  }

  /** A stack trace or a link has more in front of a file's path, and a writer may leave its first folders out. */
  #existing(word: string): string | undefined {
    const path = word.replace(/^\/+|\/+$/g, '');
    const exact = [path, posix.join(this.#start, path)].find((one) => this.#exists(one));
    if (exact) return exact;
    const steps = path.split('/');
    const isForeign = word.startsWith('/') && !steps.includes('node_modules');
    const ends = isForeign ? steps.slice(0, -1).map((_, index) => steps.slice(index).join('/')) : [path];
    return ends
      .map((end) => (this.#files.has(end) ? end : this.#endingIn(end)))
      .find((one) => one && (!isForeign || this.#files.has(one)));
  }

  #new(word: string, leniency: Leniency): string | undefined {
    const [first = ''] = fixedSteps(word);
    const looksLikePath =
      word.includes('/') &&
      !word.startsWith('/') &&
      (FILE_ENDING.test(word) || word.endsWith('/') || hasWildcard(word));
    const mayBeNew = leniency === 'new' && first !== '' && !FILE_ENDING.test(first);
    if (!looksLikePath || globProblem(word) || !(this.#folders.has(first) || mayBeNew)) return undefined;
    return word.endsWith('/') ? `${word}**` : word;
  }

  in(text: string, leniency: Leniency): string[] {
    const words = new Set(
      text
        .match(WORD)
        ?.filter(({ length }) => length <= MAX_WORD_LENGTH)
        .map(cleaned),
    );
    // A plain word such as "docs" or "test" is seldom meant as the folder.
    const patterns = [...words].flatMap((word) => {
      if (!word.includes('/') && !FILE_ENDING.test(word)) return [];
      const existing = this.#existing(word);
      return (existing ? this.#asPattern(existing) : this.#new(word, leniency)) ?? [];
    });
    return [...new Set(patterns)].filter((pattern) => !pattern.startsWith(GATE_FOLDER) && !pattern.startsWith('.git/'));
  }

  /** The folder that a title such as `fix(cart): …` is about. */
  subjectOf(title: string): string[] {
    const subject = SUBJECT_OF_TITLE.exec(title)?.[1];
    const path = subject && this.#endingIn(subject);
    return path && this.#folders.has(path) ? [this.#asPattern(path)] : [];
  }
}
