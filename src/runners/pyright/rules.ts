// The diagnostic rules of pyright, and the levels that each mode gives them.
import { FAILS, OFF, type RuleSetting, WARNS } from '../../config-diff/lint/linter.ts';
import { labelOf } from '../../config-diff/lint/options.ts';

const reports = (text: string): ReadonlySet<string> => new Set(text.match(/\w+/g)?.map((name) => `report${name}`));

/** The last two are basedpyright's. */
const MODES = ['off', 'basic', 'standard', 'strict', 'recommended', 'all'];
const STRICT = MODES.indexOf('strict');
const STANDARD = MODES.indexOf('standard');
const MODE = 'typeCheckingMode';

const OFF_UNTIL_STANDARD = reports(`
  FunctionMemberAccess IncompatibleMethodOverride IncompatibleVariableOverride OverlappingOverload`);
const OFF_UNTIL_STRICT = reports(`
  ConstantRedefinition Deprecated DuplicateImport IncompleteStub InconsistentConstructor InvalidStubStatement
  MatchNotExhaustive MissingParameterType MissingTypeArgument PrivateUsage TypeCommentUsage UnknownArgumentType
  UnknownLambdaType UnknownMemberType UnknownParameterType UnknownVariableType UnnecessaryCast UnnecessaryComparison
  UnnecessaryContains UnnecessaryIsInstance UnusedClass UnusedImport UnusedFunction UnusedVariable UntypedBaseClass
  UntypedClassDecorator UntypedFunctionDecorator UntypedNamedTuple MissingTypeStubs`);
const WARNS_UNTIL_STRICT = reports(`
  InvalidStringEscapeSequence InvalidTypeVarUse MissingModuleSource UnsupportedDunderAll UnusedExpression
  WildcardImportFromLibrary AssertAlwaysTrue`);
const OFF_WHEN_STRICT = reports(`
  CallInDefaultInitializer ImplicitOverride ImplicitStringConcatenation ImportCycles MissingSuperCall
  PropertyTypeMismatch ShadowedImports UninitializedInstanceVariable UnnecessaryTypeIgnoreComment UnusedCallResult
  Unreachable`);

const LEVELS: ReadonlyMap<string, number> = new Map(
  Object.entries({ none: OFF, false: OFF, hint: OFF, information: OFF, warning: WARNS, error: FAILS, true: FAILS }),
);

const isRule = (name: string): boolean => name.startsWith('report');

function levelIn(mode: number, name: string): number {
  const isOff =
    mode === 0 ||
    (mode < STANDARD && OFF_UNTIL_STANDARD.has(name)) ||
    (mode < STRICT && OFF_UNTIL_STRICT.has(name)) ||
    (mode <= STRICT && OFF_WHEN_STRICT.has(name));
  if (isOff) return OFF;
  return mode < STRICT && WARNS_UNTIL_STRICT.has(name) ? WARNS : FAILS;
}

/** The mode is a rule of its own, whose level is its rank. It also stands for the rules at each level. */
export function rulesOfMode(written: string, label: string): RuleSetting[] {
  const mode = MODES.indexOf(written);
  if (mode < 0) return [];
  const groups = [OFF, WARNS, FAILS].map((level) => ({
    name: MODE,
    level,
    label,
    covers: (name: string) => isRule(name) && levelIn(mode, name) === level,
  }));
  return [...groups, { name: MODE, level: mode, label }];
}

/** A rule that is set by name wins over the mode. */
export function rulesOfOption(key: string, value: unknown): RuleSetting[] {
  const label = labelOf(key, value);
  if (key === MODE) return rulesOfMode(`${value}`, label);
  const level = LEVELS.get(`${value}`);
  return isRule(key) && level !== undefined ? [{ name: key, level, label, priority: 1 }] : [];
}
