// Most suites skip a few tests, by platform or by version. If the condition for a skip cannot depend on the change,
// the base need not run to show that it skips the test too. Whatever is not understood here counts as depending on it.

import type { Snapshot } from '../model/change.ts';
import { testSourceOf } from './test-source.ts';
import type { ExecutionTools } from './tools.ts';

/** Where a piece of code stands, and how many names and imports were followed to get there. */
export interface CodePlace {
  readonly conditions: SkipConditions;
  readonly file: string;
  readonly depth: number;
}

export interface SkipConditionSyntax {
  /** Keywords, and the libraries that describe the machine. */
  readonly neutralNames: readonly string[];
  /** Whether a name that `text` imports has the value that it has on the base. Undefined if it is not imported. */
  isFixedImport?(name: string, text: string, place: CodePlace): Promise<boolean | undefined>;
}

/** A longer chain of names or imports counts as depending on the change, which only costs a run on the base. */
export const MAX_IMPORT_DEPTH = 6;
const STRING_OR_COMMENT = /'[^'\n]*'|"[^"\n]*"|#.*|\/\/.*/g;
/** A name that is neither a property nor a keyword argument. */
const VARIABLE = /(?<![\w$.])[A-Za-z_$][\w$]*(?![\w$]|=[^=])/g;
/** What the code under test could set: a variable in the environment, or a property such as `process.platform`. */
const GLOBAL_SETTING = /\b[A-Z][A-Z_\d]{2,}\b|\b(?:process|sys|os)\.\w+/g;
const COMPARISON_WITH_STRING = /\b(\w+) ={2,3} '[^']*'/g;
/** A value that goes on in the next line. */
const UNFINISHED_VALUE = /[,({[&|+?:\\]$/;
const IF_BEFORE_CALL = /^\s*if\b(.*)[:)]\s*\{?\s*[\w.]+\(/;
const IF_ALONE = /^\s*if\b(.*[^{\s])\s*\{?$/;

/** A piece of a regular expression that matches `name`, but not a longer name with it inside. */
export function wholeWord(name: string): string {
  return `(?<![\\w$])${name.replace(/[$.]/g, '\\$&')}(?![\\w$])`;
}

/** The code after each `name =`: the rest of the line, or of the brackets that the line opens. */
export function assignedValues(name: string, text: string): string[] {
  const assignment = RegExp(`${wholeWord(name)}(?:: \\w+)? = (.*(?:(?<=\\()\\n(?:[ \\t].*\\n)*\\))?)`, 'g');
  return [...text.matchAll(assignment)].map(([, value = '']) => value);
}

/** The condition of the `if` right above, or in front of, the call on `line`. */
export function conditionAbove(text: string, line: number): string | undefined {
  const [above = '', own = ''] = ['', ...text.split('\n')].slice(line - 1, line + 1);
  return (IF_BEFORE_CALL.exec(own) ?? IF_ALONE.exec(above))?.[1];
}

/** A callback's parameter that is compared with a string picks a row of a table. The change has no say in that. */
function withoutRowComparisons(code: string, text: string): string {
  const isParameter = (name: string): boolean =>
    RegExp(`function ?\\(${wholeWord(name)}|${wholeWord(name)}\\)? =>`).test(text);
  return code.replace(COMPARISON_WITH_STRING, (comparison, name: string) => (isParameter(name) ? '' : comparison));
}

export class SkipConditions {
  readonly tools: ExecutionTools;
  readonly tree: Snapshot;
  readonly #base: Snapshot;
  readonly #changed: readonly string[];
  readonly #answers = new Map<string, Promise<boolean>>();

  /** `changed` are the paths of the code under test that differ between `base` and `tree`. */
  constructor(tools: ExecutionTools, tree: Snapshot, base: Snapshot, changed: readonly string[]) {
    this.tools = tools;
    this.tree = tree;
    this.#base = base;
    this.#changed = changed;
  }

  isChanged(path: string): boolean {
    return this.#changed.includes(path);
  }

  /** Whether `code`, which stands in `file`, has the value that it has on the base. */
  async isFixed(code: string, file: string, depth = 0): Promise<boolean> {
    if (depth > MAX_IMPORT_DEPTH) return false;
    const settings = [...new Set(code.match(GLOBAL_SETTING))];
    if ((await Promise.all(settings.map((name) => this.#isEdited(name)))).includes(true)) return false;

    const text = (await this.tree.text(file)) ?? '';
    const neutralNames = this.#syntaxOf(file)?.neutralNames ?? [];
    const names = new Set(withoutRowComparisons(code, text).replace(STRING_OR_COMMENT, '""').match(VARIABLE));
    const answers = [...names]
      .filter((name) => !neutralNames.includes(name))
      .map((name) => this.#once(`${depth} ${name} ${file}`, () => this.#isFixedName(name, file, text, depth + 1)));
    return (await Promise.all(answers)).every(Boolean);
  }

  #syntaxOf(file: string): SkipConditionSyntax | undefined {
    return testSourceOf(this.tools, file)?.skipConditions;
  }

  #once(key: string, compute: () => Promise<boolean>): Promise<boolean> {
    const answer = this.#answers.get(key) ?? compute();
    this.#answers.set(key, answer);
    return answer;
  }

  async #isFixedName(name: string, file: string, text: string, depth: number): Promise<boolean> {
    if (await this.#isEdited(name)) return false;
    const asImport = await this.#syntaxOf(file)?.isFixedImport?.(name, text, { conditions: this, file, depth });
    if (asImport !== undefined) return asImport;
    const [value, ...laterValues] = assignedValues(name, text);
    if (!value || laterValues.length > 0 || UNFINISHED_VALUE.test(value)) return false;
    return this.isFixed(value, file, depth);
  }

  /** Whether the change adds, removes or alters a line that mentions the name. */
  #isEdited(name: string): Promise<boolean> {
    return this.#once(name, async () => {
      const mention = RegExp(wholeWord(name));
      const mentionsIn = async (tree: Snapshot, path: string): Promise<string> => {
        const lines = ((await tree.text(path)) ?? '').split('\n');
        return lines.filter((line) => mention.test(line)).join('\n');
      };
      const edited = this.#changed.map(
        async (path) => (await mentionsIn(this.#base, path)) !== (await mentionsIn(this.tree, path)),
      );
      return (await Promise.all(edited)).includes(true);
    });
  }
}
