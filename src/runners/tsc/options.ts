// The compiler options that decide what TypeScript reports.
import { FAILS, type RuleSetting } from '../../config-diff/lint/linter.ts';
import { defaultLevel, isOn, levelIf } from '../../config-diff/lint/options.ts';

/** `strict` switches these on, unless they are set themselves. */
const STRICT_CHECKS = [
  ...['noImplicitAny', 'noImplicitThis', 'strictNullChecks', 'strictFunctionTypes', 'strictBindCallApply'],
  ...['strictPropertyInitialization', 'useUnknownInCatchVariables'],
];
const FURTHER_CHECKS = [
  ...['noUnusedLocals', 'noUnusedParameters', 'noImplicitReturns', 'noFallthroughCasesInSwitch', 'noImplicitOverride'],
  ...['noUncheckedIndexedAccess', 'exactOptionalPropertyTypes', 'noPropertyAccessFromIndexSignature'],
];
/** These are part of `strict`, and older compilers do not know them. So they count only when they are switched off. */
const NEWER_STRICT_CHECKS = ['strictBuiltinIteratorReturn'];
/** These let more pass when they are on. */
const LENIENT_OPTIONS = [
  ...['noCheck', 'noStrictGenericChecks', 'suppressImplicitAnyIndexErrors', 'suppressExcessPropertyErrors'],
];
/** These only give hints in the editor until they are set to false. */
const ALLOWANCES = ['allowUnreachableCode', 'allowUnusedLabels'];

/** An option that is set by name wins over `strict`, and both win over a preset that cannot be read. */
const PRIORITY = { preset: 0, strict: 1, named: 2 } as const;

export const DEFAULTS = LENIENT_OPTIONS.map((name) => defaultLevel(name, FAILS));

export function rulesOfOption(name: string, value: unknown, label: string, file?: string): RuleSetting[] {
  const isEnabled = isOn(value);
  if (name === 'strict') {
    const covers = (other: string): boolean => NEWER_STRICT_CHECKS.includes(other);
    const level = levelIf(isEnabled);
    return STRICT_CHECKS.map((check) => ({ name: check, covers, level, label, file, priority: PRIORITY.strict }));
  }
  const isCheck = [...STRICT_CHECKS, ...NEWER_STRICT_CHECKS, ...FURTHER_CHECKS].includes(name);
  if (!isCheck && !LENIENT_OPTIONS.includes(name) && !ALLOWANCES.includes(name)) return [];
  return [{ name, level: levelIf(isEnabled === isCheck), label, file, priority: PRIORITY.named }];
}

/** For an installed package in `extends`. Nearly all of them are strict, and any may have further checks. */
export function rulesOfPreset(preset: string, file: string): RuleSetting[] {
  const label = `extends: ${preset}`;
  if (preset.includes('strictest')) {
    return ['strict', ...FURTHER_CHECKS].flatMap((name) => rulesOfOption(name, true, label, file));
  }
  const covers = (name: string): boolean => FURTHER_CHECKS.includes(name) || ALLOWANCES.includes(name);
  return STRICT_CHECKS.map((name) => ({ name, covers, level: undefined, label, file, priority: PRIORITY.preset }));
}

/** From TypeScript 6 on, `strict` is the default. */
export function rulesOfVersion(range: string | undefined): RuleSetting[] {
  const major = Number(/^\D{0,2}(\d+)/.exec(range ?? '')?.[1]);
  return major >= 6 ? STRICT_CHECKS.map((name) => ({ ...defaultLevel(name, FAILS), label: 'typescript 6' })) : [];
}
