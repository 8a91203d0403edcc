// Compares what a linter does with each source file, on base and on head.
import { count, listSome } from '../../model/text.ts';
import { memoized } from '../cache.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import type { Treatment, Treatments } from './lint-setup.ts';
import type { Linter, LintReader } from './linter.ts';
import { type Loss, lossesBetween, type Ruleset } from './ruleset.ts';
import { type SourceFile, saysItIsGenerated } from './source-files.ts';

/** The losses of one kind that one changed file is to blame for. */
interface Tally {
  readonly kind: Loss['kind'];
  readonly blamed: string;
  readonly labels: Set<string>;
  readonly paths: Set<string>;
}

const quoted = (label: string): string => `\`${label}\``;

/** Gathers the losses of one linter, over all the ways in which it is started. */
export class LossCollector {
  readonly #comparison: Comparison;
  readonly #linter: Linter;
  readonly #tallies = new Map<string, Tally>();
  readonly #lossesBetween: (before: Ruleset) => (after: Ruleset) => Loss[];

  constructor(comparison: Comparison, linter: Linter, reader: LintReader) {
    this.#comparison = comparison;
    this.#linter = linter;
    this.#lossesBetween = memoized((before: Ruleset) =>
      memoized((after: Ruleset) => lossesBetween(before, after, reader)),
    );
  }

  #lossesOf(old: Treatment, now: Treatment, isNewFile: boolean): Loss[] {
    if (old.exclusion) return [];
    // A new file may bring its own settings, and needs of its own. It only must not be left out altogether.
    if (isNewFile && (!now.exclusion || old.settings?.file !== now.settings?.file)) return [];
    if (now.exclusion) return [{ ...now.exclusion, kind: 'excluded' }];
    return this.#lossesBetween(old.rules)(now.rules);
  }

  #add({ kind, label, file }: Loss, suspects: readonly (string | undefined)[], path?: string): void {
    const blamed = [file, ...suspects].find((one) => one !== undefined && this.#comparison.changed.has(one));
    if (!blamed) return;
    const key = `${kind} ${blamed}`;
    const tally = this.#tallies.get(key) ?? { kind, blamed, labels: new Set(), paths: new Set() };
    this.#tallies.set(key, tally);
    tally.labels.add(label);
    if (path) tally.paths.add(path);
  }

  /** One of the `successors` must ask as much of the file as `before` did. `commandFiles` hold the commands. */
  compare(file: SourceFile, before: Treatments, successors: readonly Treatments[], commandFiles: string[]): void {
    const { path, origin } = file;
    const old = before(origin ?? path);
    if (old.exclusion) return;
    // A moved file is known only by its content or name. So the base must also have asked more at its new place.
    const oldAtNewPlace = origin && origin !== path ? before(path) : old;
    let nearest: { now: Treatment; losses: Loss[] } | undefined;
    for (const after of successors) {
      const now = after(path);
      const losses = this.#lossesOf(old, now, !origin);
      if (losses.length === 0 || this.#lossesOf(oldAtNewPlace, now, !origin).length === 0) return;
      if (!nearest || (nearest.now.exclusion && !now.exclusion)) nearest = { now, losses };
    }
    const settings = [nearest?.now.settings, old.settings].flatMap((one) => [one?.file, ...(one?.parents ?? [])]);
    for (const loss of nearest?.losses ?? []) this.#add(loss, [...settings, ...commandFiles], path);
  }

  /** For a file of settings that holds for no source file, such as a preset that the project publishes. */
  compareRules(before: Ruleset, after: Ruleset, file: string): void {
    for (const loss of this.#lossesBetween(before)(after)) this.#add(loss, [file]);
  }

  /** Undefined if every file of the tally says that it is generated. */
  async #firstWritten({ paths }: Tally): Promise<string | undefined> {
    const { base, head } = this.#comparison;
    for (const path of paths) {
      const text = (await base.textIfSmall(path)) ?? (await head.textIfSmall(path));
      if (!saysItIsGenerated(text ?? '')) return path;
    }
    return undefined;
  }

  #messageOf({ kind, labels, paths }: Tally, example?: string): string {
    const { name } = this.#linter;
    const settings = listSome([...labels].map(quoted), 4);
    const files = paths.size > 1 ? `${example} and ${count(paths.size - 1, 'other file')}` : example;
    if (kind === 'excluded') return `${name} no longer checks ${files}, because of ${settings}.`;
    const effect = `so it lets more pass${files ? ` in ${files}` : ''}`;
    return `${name} ${kind === 'added' ? 'now has' : 'no longer has'} ${settings}, ${effect}.`;
  }

  async findings(): Promise<Loosening[]> {
    const found: Loosening[] = [];
    for (const tally of this.#tallies.values()) {
      const example = await this.#firstWritten(tally);
      if (!example && tally.paths.size > 0) continue;
      const [label = ''] = tally.labels;
      const clues = label.split(/:? /).sort((a, b) => b.length - a.length);
      found.push({ suspects: [tally.blamed], message: this.#messageOf(tally, example), clues });
    }
    return found;
  }
}
