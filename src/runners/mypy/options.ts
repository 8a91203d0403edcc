// The options that decide what mypy reports.
import { texts } from '../../config-diff/formats/data.ts';
import { FAILS, OFF, type RuleSetting } from '../../config-diff/lint/linter.ts';
import { commaSeparated, defaultLevel, isOn, labelOf, levelIf } from '../../config-diff/lint/options.ts';

/** `strict` switches these on, unless they are set themselves. */
const STRICT_CHECKS = [
  ...['disallow_any_generics', 'disallow_subclassing_any', 'disallow_untyped_calls', 'disallow_untyped_defs'],
  ...['disallow_incomplete_defs', 'check_untyped_defs', 'disallow_untyped_decorators', 'warn_redundant_casts'],
  ...['warn_unused_ignores', 'warn_return_any', 'no_implicit_reexport', 'strict_equality'],
];
const FURTHER_CHECKS = [
  ...['disallow_any_unimported', 'disallow_any_expr', 'disallow_any_decorated', 'disallow_any_explicit'],
  'warn_unreachable',
];
const DEFAULT_CHECKS = [
  ...['strict_optional', 'no_implicit_optional', 'warn_no_return', 'disallow_untyped_globals'],
  ...['disallow_redefinition', 'no_ignore_missing_imports', 'no_ignore_errors'],
];
const CHECKS = [...STRICT_CHECKS, ...FURTHER_CHECKS, ...DEFAULT_CHECKS];
/** The error codes that are off until `enable_error_code` names them. */
const OPTIONAL_CODES = [
  ...['redundant-self', 'redundant-expr', 'possibly-undefined', 'truthy-bool', 'truthy-iterable', 'unused-awaitable'],
  ...['ignore-without-code', 'unused-ignore', 'explicit-override', 'mutable-override', 'unimported-reveal'],
  ...['deprecated', 'exhaustive-match'],
];
const FOLLOWS_IMPORTS = 'follow_imports';

/** Settings for some modules win over flags, and those over the general settings. */
export const PRIORITY = { general: 0, flag: 2, modules: 4 } as const;

const codeName = (code: string): string => `[${code}]`;

export const DEFAULTS = [
  ...[...DEFAULT_CHECKS, FOLLOWS_IMPORTS].map((name) => defaultLevel(name, FAILS)),
  defaultLevel(codeName('*'), FAILS, (name) => name.startsWith('[') && !OPTIONAL_CODES.map(codeName).includes(name)),
];

/** Each switch has an opposite: `allow_x` and `disallow_x`, `x` and `no_x`. */
function oppositeOf(name: string): string {
  if (name.startsWith('allow_')) return `dis${name}`;
  return name.startsWith('no_') ? name.slice('no_'.length) : `no_${name}`;
}

/** `written` is a key or a flag. A switch that is set by name gets a higher priority than `strict` beside it. */
export function rulesOfOption(written: string, value: unknown, priority: number): RuleSetting[] {
  const name = written.replace(/^-+/, '').replaceAll('-', '_');
  const label = labelOf(written, value);
  const isEnabled = isOn(value ?? true);
  if (name === 'strict')
    return STRICT_CHECKS.map((check) => ({ name: check, level: levelIf(isEnabled), label, priority }));
  if (name === FOLLOWS_IMPORTS) return [{ name, level: levelIf(value !== 'skip'), label, priority }];
  if (name === 'disable_error_code' || name === 'enable_error_code') {
    const enables = name === 'enable_error_code';
    return commaSeparated(texts(value)).map((code) => ({
      name: codeName(code),
      level: enables ? FAILS : OFF,
      label: labelOf(written, code),
      priority: priority + Number(enables),
    }));
  }
  const check = [name, oppositeOf(name)].find((one) => CHECKS.includes(one));
  return check ? [{ name: check, level: levelIf(isEnabled === (check === name)), label, priority: priority + 1 }] : [];
}
