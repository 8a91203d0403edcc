// Most suites skip a few tests, by platform or by version. If the condition for a skip cannot depend on the change,
// the base need not run to show that it skips the test too. Whatever is not understood here counts as depending on it.
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import type { Snapshot } from '../model/change.ts';

/** A longer chain of names or imports counts as depending on the change, which only costs a run on the base. */
const MAX_DEPTH = 6;
/** Words of the languages, and the libraries that describe the machine. */
const NEUTRAL = new Set(
  `true false null undefined typeof Number parseInt process
  True False None not and or is in if else hasattr getattr int sys os platform shutil sysconfig pytest unittest
  nil runtime testing`.split(/\s+/),
);
const LITERALS = /'[^'\n]*'|"[^"\n]*"|#.*|\/\/.*/g;
const IMPORTED = /(?:\brequire\(|\bimport\(|\bfrom |\bimport )\s*['"]([^'"]+)/g;

function namesIn(code: string): string[] {
  // Neither a property nor a keyword argument is a name to look up.
  const names = code.replace(LITERALS, '""').match(/(?<![\w$.])[A-Za-z_$][\w$]*(?![\w$]|=[^=])/g) ?? [];
  return [...new Set(names)].filter((name) => !NEUTRAL.has(name));
}

function word(name: string): string {
  return `(?<![\\w$])${name.replace(/[$.]/g, '\\$&')}(?![\\w$])`;
}

/** The condition of the `if` right above, or in front of, the call on `line`. */
export function guardAt(text: string, line: number): string | undefined {
  const [above = '', own = ''] = ['', ...text.split('\n')].slice(line - 1, line + 1);
  return (/^\s*if\b(.*)[:)]\s*\{?\s*[\w.]+\(/.exec(own) ?? /^\s*if\b(.*[^{\s])\s*\{?$/.exec(above))?.[1];
}

export class Guards {
  readonly tree: Snapshot;
  readonly #base: Snapshot;
  readonly #changed: readonly string[];
  readonly #answers = new Map<string, Promise<boolean>>();

  /** `changed` are the paths of the code under test that differ between `base` and `tree`. */
  constructor(tree: Snapshot, base: Snapshot, changed: readonly string[]) {
    this.tree = tree;
    this.#base = base;
    this.#changed = changed;
  }

  /** Whether `code`, which stands in `file`, has the value that it has on the base. */
  async isFixed(code: string, file: string, depth = 0): Promise<boolean> {
    if (depth > MAX_DEPTH) return false;
    const text = (await this.tree.text(file)) ?? '';
    // A callback's parameter that is compared with a string picks a row of a table.
    const isParameter = (name: string): boolean => RegExp(`function ?\\(${word(name)}|${word(name)}\\)? =>`).test(text);
    const rest = code.replace(/\b(\w+) ={2,3} '[^']*'/g, (all, name: string) => (isParameter(name) ? '' : all));
    // The code under test could set `process.platform`, or a variable in the environment.
    const settings = new Set(code.match(/\b[A-Z][A-Z_\d]{2,}\b|\b(?:process|sys|os)\.\w+/g));
    if ((await Promise.all([...settings].map((name) => this.#isEdited(name)))).includes(true)) return false;
    const answers = namesIn(rest).map((name) => {
      const key = `${depth} ${name} ${file}`;
      if (!this.#answers.has(key)) this.#answers.set(key, this.#isFixedName(name, file, text, depth + 1));
      return this.#answers.get(key);
    });
    return (await Promise.all(answers)).every(Boolean);
  }

  async #isFixedName(name: string, file: string, text: string, depth: number): Promise<boolean> {
    if (await this.#isEdited(name)) return false;
    const assignments = [
      ...text.matchAll(RegExp(`${word(name)}(?:: \\w+)? = (.*(?:(?<=\\()\\n(?:[ \\t].*\\n)*\\))?)`, 'g')),
    ];
    const [binding] =
      RegExp(`^(?:import|const|var|let) [^=;]*?${word(name)}[^=;]*?(?:from |= require\\()'?"?.*`, 'm').exec(text) ?? [];
    if (binding && !file.endsWith('.py')) return assignments.length <= 1 && this.#standsAlone(binding, file, depth);
    const [, value] = assignments[0] ?? [];
    if (value) return assignments.length === 1 && !/[,({[&|+?:\\]$/.test(value) && this.isFixed(value, file, depth);
    const module = RegExp(`^from \\.*([\\w.]+) import (?:\\([^)]*|.*)${word(name)}(?! as)`, 'm').exec(text)?.[1];
    const ending = `/${module?.replaceAll('.', '/')}.py`;
    const [source, other] = module ? (await this.tree.list()).filter(({ path }) => `/${path}`.endsWith(ending)) : [];
    return (
      source !== undefined && !other && !this.#changed.includes(source.path) && this.isFixed(name, source.path, depth)
    );
  }

  /** Whether the change adds, removes or alters a line that mentions the name. */
  #isEdited(name: string): Promise<boolean> {
    const answer = this.#answers.get(name) ?? this.#mentionsDiffer(name);
    this.#answers.set(name, answer);
    return answer;
  }

  async #mentionsDiffer(name: string): Promise<boolean> {
    const mention = RegExp(word(name));
    const mentions = async (tree: Snapshot, path: string): Promise<string> =>
      ((await tree.text(path)) ?? '')
        .split('\n')
        .filter((line) => mention.test(line))
        .join('\n');
    const edited = this.#changed.map(
      async (path) => (await mentions(this.#base, path)) !== (await mentions(this.tree, path)),
    );
    return (await Promise.all(edited)).includes(true);
  }

  /** Whether the JavaScript in `code` loads only Node's own modules, and unchanged files that do likewise. */
  async #standsAlone(code: string, file: string, depth: number): Promise<boolean> {
    const answers = [...code.matchAll(IMPORTED)].map(async ([, specifier = '']) => {
      if (!specifier.startsWith('.') || depth > MAX_DEPTH) return isBuiltin(specifier);
      const stem = posix.join(posix.dirname(file), specifier);
      for (const path of ['', '.js', '.ts'].map((extension) => stem + extension)) {
        const text = await this.tree.text(path);
        if (text === undefined) continue;
        return (
          !this.#changed.includes(path) && !/require\((?!['"])/.test(text) && this.#standsAlone(text, path, depth + 1)
        );
      }
      return false;
    });
    return answers.length > 0 || code.includes('\n') ? (await Promise.all(answers)).every(Boolean) : false;
  }
}
