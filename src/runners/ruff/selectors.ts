// Ruff names rules by selectors: a code such as `E501`, the start of one such as `E5`, or `ALL`.
import { FAILS, OFF, type RuleSetting } from '../../config-diff/lint/linter.ts';
import { labelOf } from '../../config-diff/lint/options.ts';

export const ALL = 'ALL';
const LETTERS = /^[A-Z]*/;
/** Releases have renamed these. */
const RENAMED = [
  [/^TCH/, 'TC'],
  [/^C9$/, 'C90'],
] as const;
/** `PL` stands for these. Otherwise a selector's letters must be all those of a code: `F` does not select `FBT001`. */
const PYLINT_GROUPS = ['PLC', 'PLE', 'PLR', 'PLW'];
/** Within one layer, a longer selector wins. No selector is this long. */
const LAYER_SIZE = 100;

function selects(selector: string, name: string): boolean {
  if (selector === ALL) return !name.startsWith('-');
  const letters = LETTERS.exec(name)?.[0] ?? '';
  if (selector === 'PL') return PYLINT_GROUPS.includes(letters);
  return name.startsWith(selector) && letters === LETTERS.exec(selector)?.[0];
}

/** Settings in a later `layer` win, whatever their selectors are. */
export function selectorRule(written: string, level: number, label: string, layer: number): RuleSetting {
  const name = RENAMED.reduce((text, [old, now]) => text.replace(old, now), written);
  const priority = layer * LAYER_SIZE + (name === ALL ? 0 : name.length);
  return { name, level, label, priority, covers: (other) => selects(name, other) };
}

/** `listAt` returns the selectors under a key such as `select`, or undefined if it is not set. */
export function selectionOf(listAt: (key: string) => string[] | undefined, layer: number, prefix = ''): RuleSetting[] {
  const rulesAt = (key: string, level: number): RuleSetting[] =>
    (listAt(key) ?? []).map((selector) => selectorRule(selector, level, labelOf(prefix + key, selector), layer));
  // `select` replaces all that was selected before.
  const selected = listAt('select');
  const reset = selected
    ? [selectorRule(ALL, OFF, labelOf(`${prefix}select`, selected.join(', ') || '[]'), layer)]
    : [];
  return [
    ...reset,
    ...['select', 'extend-select'].flatMap((key) => rulesAt(key, FAILS)),
    ...['ignore', 'extend-ignore'].flatMap((key) => rulesAt(key, OFF)),
  ];
}
