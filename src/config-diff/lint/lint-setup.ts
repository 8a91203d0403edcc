// How one linter is set up in one version of a repository.
import { groupBy } from '../../model/collections.ts';
import type { Matcher } from '../../model/glob.ts';
import { memoized } from '../cache.ts';
import { matchesAny } from '../config-patterns.ts';
import { folderOf, foldersAbove } from '../path-names.ts';
import type { Project } from '../project.ts';
import type { Exclusion, LintArguments, Linter, LintOptions, LintReader, LintSettings } from './linter.ts';
import { Ruleset } from './ruleset.ts';

/** What the linter does with one source file. `settings` is undefined if no file of settings holds for it. */
export type Treatment = { readonly settings?: LintSettings } & (
  | { readonly exclusion: Exclusion }
  | { readonly exclusion?: undefined; readonly rules: Ruleset }
);

/** Tells how one start of the linter treats each source file. */
export type Treatments = (path: string) => Treatment;

export const NO_ARGUMENTS: LintArguments = { rules: [], exclusions: [] };

function exclusionOf(options: LintOptions | undefined, path: string): Exclusion | undefined {
  return options?.exclusions.find(({ matches }) => matches(path));
}

/** The files of settings that the linter finds by itself, the preferred ones first. */
async function findSettings(project: Project, linter: Linter, reader: LintReader): Promise<LintSettings[]> {
  const isOwn = (path: string): boolean => !project.tools.files.isInSampleProject(path);
  const paths = (await project.paths()).filter((path) => matchesAny(path, linter.settingsFiles) && isOwn(path));
  const preference = (path: string): number => linter.settingsFiles.findIndex((one) => matchesAny(path, [one]));
  paths.sort((a, b) => preference(a) - preference(b));
  const read = await Promise.all(paths.map((path) => reader.settingsIn(project, path)));
  const found = read.filter((settings) => settings !== undefined);
  // A file that others inherit from is no project itself, unless it has the linter's usual name or names its files.
  const inherited = new Set(found.flatMap(({ parents = [] }) => parents));
  const isOnlyInherited = ({ file, namesItsFiles }: LintSettings): boolean =>
    inherited.has(file) && preference(file) > 0 && !namesItsFiles;
  return linter.hasSeveralProjectsInFolder ? found.filter((one) => !isOnlyInherited(one)) : found;
}

export class LintSetup {
  readonly all: readonly LintSettings[];
  readonly #project: Project;
  readonly #reader: LintReader;
  readonly #byFolder: ReadonlyMap<string, readonly LintSettings[]>;

  static async read(project: Project, linter: Linter, reader: LintReader): Promise<LintSetup> {
    const byFolder = groupBy(await findSettings(project, linter, reader), ({ file }) => folderOf(file));
    if (!linter.hasSeveralProjectsInFolder) for (const inFolder of byFolder.values()) inFolder.splice(1);
    return new LintSetup(project, reader, byFolder);
  }

  constructor(project: Project, reader: LintReader, byFolder: ReadonlyMap<string, readonly LintSettings[]>) {
    this.all = [...byFolder.values()].flat();
    this.#project = project;
    this.#reader = reader;
    this.#byFolder = byFolder;
  }

  /** The nearest settings that take the file in, or else the nearest. */
  #settingsFor(path: string): LintSettings | undefined {
    const folders = foldersAbove(path).toReversed();
    const [nearest = [], ...outer] = folders.map((one) => this.#byFolder.get(one)).filter((one) => one !== undefined);
    const candidates = [...nearest, ...outer.flat().filter(({ namesItsFiles }) => namesItsFiles)];
    return candidates.length > 1 ? (candidates.find((one) => !exclusionOf(one, path)) ?? nearest[0]) : nearest[0];
  }

  /** Files for which the same settings hold share one `Ruleset`, so that it is compared once. */
  #rulesetFinder(options: readonly LintOptions[]): (path: string) => Ruleset {
    const rules = [...this.#reader.defaults, ...options.flatMap((one) => one.rules)];
    const matchers = [...new Set(rules.flatMap(({ appliesTo }) => appliesTo ?? []))];
    const known = new Map<string, Ruleset>();
    return (path) => {
      const fits = matchers.map((matches) => matches(path));
      const key = fits.join();
      const applies = (matcher?: Matcher): boolean => !matcher || fits[matchers.indexOf(matcher)] === true;
      const ruleset = known.get(key) ?? new Ruleset(rules.filter(({ appliesTo }) => applies(appliesTo)));
      known.set(key, ruleset);
      return ruleset;
    };
  }

  /** The rules of a file of settings that hold for all source files. */
  generalRules({ rules }: LintSettings): Ruleset {
    return new Ruleset([...this.#reader.defaults, ...rules.filter(({ appliesTo }) => !appliesTo)]);
  }

  async treatmentsWith(args: LintArguments): Promise<Treatments> {
    const named = args.settingsFile ? await this.#reader.settingsIn(this.#project, args.settingsFile) : undefined;
    const finderFor = memoized((options: LintOptions) => this.#rulesetFinder([options, args]));
    return (path) => {
      const byCommand = exclusionOf(args, path);
      if (byCommand) return { exclusion: byCommand };
      const settings = named ?? this.#settingsFor(path);
      const exclusion = exclusionOf(settings, path);
      return exclusion ? { settings, exclusion } : { settings, rules: finderFor(settings ?? NO_ARGUMENTS)(path) };
    };
  }
}
