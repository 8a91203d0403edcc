// The rules that hold for one source file, and how two such sets differ.

import { type LintReader, OFF, type RuleSetting, type Written } from './linter.ts';
import { DEFAULT_PRIORITY } from './options.ts';

/** A setting by which the linter lets more pass: a new one, or one that is gone. */
export interface Loss extends Written {
  readonly kind: 'added' | 'removed' | 'excluded';
}

const UNSET: RuleSetting = { name: '', label: '', level: OFF, priority: DEFAULT_PRIORITY };

export class Ruleset {
  readonly names: ReadonlySet<string>;
  readonly labels: ReadonlySet<string>;
  /** The one that decides comes first. */
  readonly #settings: readonly RuleSetting[];

  constructor(settings: readonly RuleSetting[]) {
    this.#settings = settings.toReversed().sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
    this.names = new Set(settings.map(({ name }) => name));
    this.labels = new Set(settings.map(({ label }) => label));
  }

  settingFor(rule: string): RuleSetting {
    return this.#settings.find(({ name, covers }) => name === rule || covers?.(rule)) ?? UNSET;
  }
}

function isLowered(old: RuleSetting, now: RuleSetting, before: Ruleset): boolean {
  // A rule may well have moved into a new preset. One that was there before is not known to have the rule.
  if (now.level === undefined) return old.level !== undefined && old.level > OFF && before.labels.has(now.label);
  // A preset may have had the rule at any level, so only switching it off is certain to ask no more.
  if (old.level === undefined) return now.level === OFF;
  return now.level < old.level;
}

export function lossesBetween(before: Ruleset, after: Ruleset, { equivalentsOf }: LintReader): Loss[] {
  const losses: Loss[] = [];
  for (const name of new Set([...before.names, ...after.names])) {
    const [old, now] = [before.settingFor(name), after.settingFor(name)];
    if (!isLowered(old, now, before)) continue;
    const isTakenOver = equivalentsOf?.(name).some((other) => (after.settingFor(other).level ?? OFF) > OFF);
    if (isTakenOver) continue;
    // Where the old setting is gone, it says more than a new one for a whole group does.
    const isGone = old.file !== undefined && !after.labels.has(old.label);
    const isNew = now.file !== undefined && (!isGone || (now.name === name && !before.labels.has(now.label)));
    const { label, file } = isNew ? now : old;
    losses.push({ kind: isNew ? 'added' : 'removed', label, file });
  }
  return losses;
}
