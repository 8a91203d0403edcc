// What ESLint's presets switch on. The old and the new format name one preset differently, and both come out the same.
import { FAILS, OFF, type RuleSetting } from '../../config-diff/lint/linter.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

const CORE_RECOMMENDED = words(`
  constructor-super for-direction getter-return no-async-promise-executor no-case-declarations no-class-assign
  no-compare-neg-zero no-cond-assign no-const-assign no-constant-condition no-control-regex no-debugger no-delete-var
  no-dupe-args no-dupe-class-members no-dupe-else-if no-dupe-keys no-duplicate-case no-empty no-empty-character-class
  no-empty-pattern no-ex-assign no-extra-boolean-cast no-fallthrough no-func-assign no-global-assign no-import-assign
  no-invalid-regexp no-irregular-whitespace no-loss-of-precision no-misleading-character-class no-obj-calls no-octal
  no-prototype-builtins no-redeclare no-regex-spaces no-self-assign no-setter-return no-shadow-restricted-names
  no-sparse-arrays no-this-before-super no-undef no-unexpected-multiline no-unreachable no-unsafe-finally
  no-unsafe-negation no-unsafe-optional-chaining no-unused-labels no-unused-vars no-useless-backreference
  no-useless-catch no-useless-escape no-with require-yield use-isnan valid-typeof`);
const TYPESCRIPT_RECOMMENDED = words(`
  ban-ts-comment no-array-constructor no-duplicate-enum-values no-empty-object-type no-explicit-any
  no-extra-non-null-assertion no-misused-new no-namespace no-non-null-asserted-optional-chain no-require-imports
  no-this-alias no-unnecessary-type-constraint no-unsafe-declaration-merging no-unsafe-function-type
  no-unused-expressions no-unused-vars no-wrapper-object-types prefer-as-const triple-slash-reference`);
const TYPESCRIPT_TYPE_CHECKED = words(`
  await-thenable no-base-to-string no-floating-promises no-for-in-array no-implied-eval no-misused-promises
  no-redundant-type-constituents no-unnecessary-type-assertion no-unsafe-argument no-unsafe-assignment no-unsafe-call
  no-unsafe-enum-comparison no-unsafe-member-access no-unsafe-return only-throw-error require-await
  restrict-plus-operands restrict-template-expressions unbound-method`);

const CORE = 'eslint';
const TYPESCRIPT = '@typescript-eslint';
const PLUGIN_OF_MODULE: ReadonlyMap<string, string> = new Map([
  ['@eslint/js', CORE],
  ['typescript-eslint', TYPESCRIPT],
]);
/** `eslint-plugin-react`, `@next/eslint-plugin-next` or `@stylistic/eslint-plugin`. */
const PLUGIN_MODULE = /^(?:(@[^/]+)\/)?eslint-plugin(?:-([^/]+))?/;
/** `eslint:recommended` or `plugin:react/recommended`. */
const NAMED_PRESET = /^(?:(eslint):|plugin:(.+)\/)([^/]+)$/;
/** These hold no rules about what code does. */
const WITHOUT_RULES = /prettier|gitignore|^globals$|^node:|^@eslint\/(compat|eslintrc)|^eslint\/config/;

/** A rule that is set by name, or by a preset that the gate knows, wins over a preset that it does not know. */
export const KNOWN_PRIORITY = 1;

type PresetRule = Pick<RuleSetting, 'name' | 'level' | 'covers' | 'priority'>;

function known(names: readonly string[], prefix = ''): PresetRule[] {
  return names.map((name) => ({ name: prefix + name, level: FAILS, priority: KNOWN_PRIORITY }));
}

function unknown(plugin: string): PresetRule {
  const covers = (name: string): boolean => (plugin === CORE ? !name.includes('/') : name.startsWith(`${plugin}/`));
  return { name: `${plugin}/*`, level: undefined, covers };
}

/** `preset` is in lower case, without signs. */
function rulesOfTypeScript(preset: string): PresetRule[] {
  const prefix = `${TYPESCRIPT}/`;
  if (preset.includes('disabletypechecked')) {
    return known(TYPESCRIPT_TYPE_CHECKED, prefix).map((rule) => ({ ...rule, level: OFF }));
  }
  if (preset.includes('stylistic')) return [unknown(TYPESCRIPT), ...known([`${TYPESCRIPT} stylistic`])];
  if (!/recommended|strict|all/.test(preset) || preset.includes('eslintrecommended')) return [];
  const isAll = preset.endsWith('all');
  return [
    ...known(TYPESCRIPT_RECOMMENDED, prefix),
    ...(isAll || preset.includes('typecheck') ? known(TYPESCRIPT_TYPE_CHECKED, prefix) : []),
    ...(isAll || preset.includes('strict') ? [unknown(TYPESCRIPT), ...known([`${TYPESCRIPT} strict`])] : []),
  ];
}

function rulesOfPlugin(plugin: string, written: string): PresetRule[] {
  const preset = written.toLowerCase().replace(/[^a-z]/g, '');
  if (plugin === TYPESCRIPT) return rulesOfTypeScript(preset);
  if (plugin !== CORE) return [unknown(plugin)];
  return preset.includes('recommended') ? known(CORE_RECOMMENDED) : [unknown(CORE), ...known(CORE_RECOMMENDED)];
}

/** `module` is a package, or a name in `extends`. `keys` lead to the preset inside a package. */
export function rulesOfPreset(module: string, keys: readonly string[], file: string): RuleSetting[] {
  if (WITHOUT_RULES.test(module)) return [];
  const label = [module, ...keys].join('.');
  const [, core, pluginInName, presetInName] = NAMED_PRESET.exec(module) ?? [];
  const [isPluginModule, scope, name] = PLUGIN_MODULE.exec(module) ?? [];
  const pluginOfModule = isPluginModule ? [scope, name].filter(Boolean).join('/') : PLUGIN_OF_MODULE.get(module);
  const plugin = core ?? pluginInName ?? pluginOfModule;
  // A shared configuration may switch on any rule.
  if (!plugin) return [{ name: '*', level: undefined, covers: () => true, label, file }];
  return rulesOfPlugin(plugin, presetInName ?? keys.join()).map((rule) => ({ ...rule, label, file }));
}

/** Plugins have taken over many rules, and a project then switches the older one off. */
export function equivalentsOf(name: string): string[] {
  const bare = name.slice(name.lastIndexOf('/') + 1);
  const plugins = ['@stylistic', 'unused-imports', 'import-x', 'n', ...(bare === name ? [TYPESCRIPT] : [])];
  const equivalents = plugins.map((plugin) => `${plugin}/${bare}`).filter((other) => other !== name);
  // The compiler finds undefined names, so typescript-eslint advises against this rule. Any rule of its
  // recommended preset shows that it is in use.
  return name === 'no-undef' ? [`${TYPESCRIPT}/no-misused-new`] : equivalents;
}
