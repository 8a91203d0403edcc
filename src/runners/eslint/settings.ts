// Reads ESLint's settings: the list that eslint.config.js exports, and the older .eslintrc files.
import { dig, mapping, texts } from '../../config-diff/formats/data.ts';
import { ParseError, parseJsonData, parseYamlData } from '../../config-diff/formats/parse.ts';
import { Budget, LIMITS } from '../../config-diff/limits.ts';
import type { Exclusion, LintSettings, RuleSetting } from '../../config-diff/lint/linter.ts';
import { FAILS, OFF, WARNS } from '../../config-diff/lint/linter.ts';
import { excluding, isOn, labelOf, type PatternStart, pathMatcher } from '../../config-diff/lint/options.ts';
import { folderOf, foldersAbove, nameOf, resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import type { Matcher } from '../../model/glob.ts';
import { inheritedFile } from '../linters/packages.ts';
import { Imported, SPREAD } from './imported.ts';
import { KNOWN_PRIORITY, rulesOfPreset } from './presets.ts';

const LEVELS: ReadonlyMap<string, number> = new Map([
  ...Object.entries({ off: OFF, warn: WARNS, error: FAILS }),
  ...Object.entries({ 0: OFF, 1: WARNS, 2: FAILS }),
]);
const PROGRAM = /\.[cm]?[jt]s$/;
const ENDINGS = ['.js', '.cjs', '.mjs', '.ts', '.json', '/index.js', '/index.mjs', '/index.ts'];
const OLDER_NAMES = ['.js', '.cjs', '.yaml', '.yml', '.json', ''].map((ending) => `.eslintrc${ending}`);

/** Where an item of the settings stands. */
interface Place {
  readonly file: string;
  readonly appliesTo?: Matcher;
  /** The patterns that `appliesTo` stands for. */
  readonly patterns?: string;
}

export function ruleOf(name: string, value: unknown, label: string, { file, appliesTo }: Partial<Place>): RuleSetting {
  return { name, level: LEVELS.get(`${[value].flat()[0]}`), label, file, appliesTo, priority: KNOWN_PRIORITY };
}

/** Returns the file's exports by name, with the main one under `default`. */
async function exportsOf(project: Project, path: string): Promise<ReadonlyMap<string, unknown>> {
  if (PROGRAM.test(path)) return (await import('./program.ts')).constantsOf(path, (await project.text(path)) ?? '');
  if (nameOf(path) === 'package.json') return new Map([['default', dig(await project.data(path), 'eslintConfig')[0]]]);
  if (nameOf(path) !== '.eslintrc') return new Map([['default', await project.data(path)]]);
  const text = (await project.text(path)) ?? '';
  try {
    return new Map([['default', await (/^\s*[{/]/.test(text) ? parseJsonData(text) : parseYamlData(text))]]);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    project.parseErrors.set(path, error.message);
    return new Map();
  }
}

class SettingsCollector {
  readonly rules: RuleSetting[] = [];
  readonly exclusions: Exclusion[] = [];
  readonly parents = new Set<string>();
  readonly #project: Project;
  readonly #folder: string;
  readonly #start: PatternStart;
  readonly #open = new Set<string>();
  readonly #items = new Budget(LIMITS.commands);

  constructor(project: Project, folder: string, start: PatternStart) {
    this.#project = project;
    this.#folder = folder;
    this.#start = start;
  }

  async add(items: unknown, place: Place): Promise<void> {
    for (const item of dig(items)) {
      this.#items.spend();
      if (item instanceof Imported) await this.#addImported(item, place, (value, at) => this.add(value, at));
      else if (typeof item === 'string') await this.add(new Imported(item), place);
      else await this.#addObject(mapping(item), place);
    }
  }

  async #addImported(
    { module, keys }: Imported,
    place: Place,
    addValue: (value: unknown, place: Place) => Promise<void>,
  ): Promise<void> {
    const file = await inheritedFile(this.#project, place.file, module, ENDINGS);
    if (!file) {
      this.rules.push(...rulesOfPreset(module, keys, place.file).map((rule) => ({ ...rule, ...place })));
      return;
    }
    if (this.#open.has(file)) return;
    this.#open.add(file);
    this.parents.add(file);
    const exports = await exportsOf(this.#project, file);
    const [first = '', ...rest] = keys;
    const value = exports.has(first) ? dig(exports.get(first), ...rest) : dig(exports.get('default'), ...keys);
    await addValue(value, { ...place, file });
    this.#open.delete(file);
  }

  #placeOf(item: Record<string, unknown>, outer: Place): Place {
    const [files, ignores] = [texts(item, 'files'), [...texts(item, 'ignores'), ...texts(item, 'excludedFiles')]];
    if (files.length + ignores.length === 0) return outer;
    const [isNamed, isIgnored] = [files, ignores].map((list) => pathMatcher(this.#folder, list, this.#start));
    const appliesTo: Matcher = (path) =>
      (files.length === 0 || !!isNamed?.(path)) && !isIgnored?.(path) && (outer.appliesTo?.(path) ?? true);
    return { ...outer, appliesTo, patterns: `${outer.patterns ?? ''} ${files} !${ignores}` };
  }

  async #addRules(tables: unknown, place: Place): Promise<void> {
    for (const table of dig(tables)) {
      if (table instanceof Imported) {
        await this.#addImported(table, place, (value, at) => this.#addRules(value, at));
        continue;
      }
      const { [SPREAD]: spread, ...named } = mapping(table);
      await this.#addRules(spread, place);
      for (const [name, value] of Object.entries(named)) {
        this.rules.push({ ...ruleOf(name, value, labelOf(name, [value].flat()[0]), place), ...place });
      }
    }
  }

  async #addObject(item: Record<string, unknown>, outer: Place): Promise<void> {
    // `ignores` holds for all settings only where it stands alone.
    const ignoresGlobally = Object.keys(item).every((key) => key === 'ignores' || key === 'name');
    const key = ignoresGlobally ? 'ignores' : 'ignorePatterns';
    this.exclusions.push(...excluding(key, texts(item, key), { cwd: this.#folder, file: outer.file }, this.#start));
    if (ignoresGlobally) return;
    const place = this.#placeOf(item, outer);
    await this.add([item[SPREAD], item.extends], place);
    await this.#addRules(item.rules, place);
    await this.add(Array.isArray(item.overrides) ? item.overrides : [], place);
  }
}

async function ignoreFileIn(project: Project, folder: string): Promise<Exclusion[]> {
  const file = resolved(folder, '.eslintignore');
  const lines = (await project.text(file))?.split('\n').map((line) => line.trim()) ?? [];
  const patterns = lines.filter((line) => line !== '' && !line.startsWith('#'));
  return excluding('.eslintignore', patterns, { cwd: folder, file }, 'any-folder');
}

/** An older file of settings adds to those in the folders above it. */
async function outerSettings(project: Project, path: string): Promise<LintSettings | undefined> {
  for (const folder of foldersAbove(path).toReversed().slice(1)) {
    const file = await project.first(folder, [...OLDER_NAMES, 'package.json']);
    const settings = file && (await settingsIn(project, file));
    if (settings) return settings;
  }
  return undefined;
}

export async function settingsIn(project: Project, path: string): Promise<LintSettings | undefined> {
  if (!(await project.has(path))) return undefined;
  const exported = (await exportsOf(project, path)).get('default');
  if (exported === undefined && nameOf(path) === 'package.json') return undefined;
  const isOlder = !PROGRAM.test(path) || nameOf(path).includes('eslintrc');
  const collector = new SettingsCollector(project, folderOf(path), isOlder ? 'any-folder' : 'own-folder');
  await collector.add(exported, { file: path });
  const outer = isOlder && !isOn(mapping(exported).root) ? await outerSettings(project, path) : undefined;
  const ignored = isOlder ? await ignoreFileIn(project, folderOf(path)) : [];
  return {
    file: path,
    parents: [...collector.parents, ...(outer ? [outer.file] : [])],
    rules: [...(outer?.rules ?? []), ...collector.rules],
    exclusions: [...(outer?.exclusions ?? []), ...ignored, ...collector.exclusions],
  };
}
