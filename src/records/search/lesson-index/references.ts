// Which records a change to some files can affect, and which must be read to describe those again.
import { groupByEach } from '../../../model/collections.ts';
import { possibleLinkTargets } from '../../parsing/markdown.ts';
import { type ParsedRecord, textsOf } from '../../parsing/record.ts';
import { CITING_FIELDS } from '../../provenance/citations.ts';
import { sealedPaths } from '../../provenance/seals.ts';
import { sourcesOf } from '../../provenance/sources.ts';
import { namesOf } from '../../storage/record-index.ts';
import type { FileFacts, References } from './format.ts';

/** A record with one of these changes the state of the record that it names, or takes its own state from that. */
const CHANGING_FIELDS = [
  'supersedes',
  'superseded_by',
  'contradicts',
  'records',
  'lifts',
  'confirms',
  'resumes',
  'resumed_handoff',
  'run',
  'created_by_run',
  'reference',
];
const RESTING_FIELDS = [...CITING_FIELDS, 'run_spec', 'parent_spec'];
/** A lesson inherits paths from this many links away, and a skill has read the experiences that far away. */
const LINK_STEPS = 2;

type Kind = Exclude<keyof References, 'names'>;
type Step = (path: string) => readonly string[];

/** `a/b`, `/a/b` and `a/b.md` name the same record. */
function plainName(reference: string): string {
  return reference.replace(/^\/|\.md$/g, '');
}

function plainNames(references: readonly string[]): string[] | undefined {
  return references.length > 0 ? [...new Set(references.map(plainName))] : undefined;
}

/** `sourceFiles` are its sources under the names that they have now. */
export function referencesOf(record: ParsedRecord, sourceFiles: readonly string[] = []): References {
  const valuesOf = (fields: readonly string[]): string[] => fields.flatMap((field) => textsOf(record.fields[field]));
  const sources = [...sourcesOf(record).flatMap(({ places }) => places), ...sourceFiles];
  return {
    names: plainNames(namesOf(record)) ?? [],
    changes: plainNames(valuesOf(CHANGING_FIELDS)),
    restsOn: plainNames([...valuesOf(RESTING_FIELDS), ...sources.filter((path) => path.endsWith('.md'))]),
    links: plainNames(possibleLinkTargets(record)),
    seals: plainNames(record.type === 'Seal' ? sealedPaths(record) : []),
  };
}

export class ReferenceGraph {
  readonly #files: readonly FileFacts[];
  readonly #byName: ReadonlyMap<string, readonly FileFacts[]>;
  readonly #referrers = new Map<Kind, ReadonlyMap<string, readonly FileFacts[]>>();

  /** A file that has changed is given twice, as it was and as it is. */
  constructor(files: readonly FileFacts[]) {
    this.#files = files;
    this.#byName = groupByEach(files, ({ names }) => names);
  }

  /** The paths of the records that go by a name. */
  named(reference: string): string[] {
    return this.#byName.get(plainName(reference))?.map(({ path }) => path) ?? [];
  }

  /** The files whose description may differ once `changed` have changed. */
  affectedBy(changed: readonly string[]): Set<string> {
    const sealed = changed.flatMap(this.#targets('seals'));
    return this.#around([...changed, ...sealed], this.#referrersOf('restsOn'));
  }

  /** The files from which the description of `wanted` follows. */
  neededFor(wanted: Iterable<string>): Set<string> {
    const needed = this.#around(wanted, this.#targets('restsOn'));
    return new Set([...needed, ...[...needed].flatMap(this.#referrersOf('seals'))]);
  }

  /** Takes a few steps along citations and links in each direction, and then any number with `further`. */
  #around(start: Iterable<string>, further: Step): Set<string> {
    const changes = [this.#targets('changes'), this.#referrersOf('changes')];
    const near = (steps: readonly Step[]): Set<string> => {
      let reached = closure(start, changes);
      for (let taken = 0; taken < LINK_STEPS; taken++) {
        const next = [...reached].flatMap((path) => steps.flatMap((step) => step(path)));
        reached = closure([...reached, ...next], changes);
      }
      return reached;
    };
    const cited = near([this.#targets('restsOn'), this.#targets('links')]);
    const citing = near([this.#referrersOf('restsOn'), this.#referrersOf('links')]);
    return closure([...cited, ...citing], [...changes, further]);
  }

  #versionsOf(path: string): FileFacts[] {
    return this.#byName.get(plainName(path))?.filter((file) => file.path === path) ?? [];
  }

  #targets(kind: Kind): Step {
    return (path) => this.#versionsOf(path).flatMap((file) => file[kind]?.flatMap((name) => this.named(name)) ?? []);
  }

  #referrersOf(kind: Kind): Step {
    const byTarget =
      this.#referrers.get(kind) ??
      groupByEach(
        this.#files.filter((file) => file[kind]),
        (file) => file[kind] ?? [],
      );
    this.#referrers.set(kind, byTarget);
    return (path) => {
      const names = this.#versionsOf(path).flatMap((file) => file.names);
      return names.flatMap((name) => byTarget.get(name) ?? []).map((file) => file.path);
    };
  }
}

/** All that any number of `steps` lead to. */
function closure(start: Iterable<string>, steps: readonly Step[]): Set<string> {
  const reached = new Set(start);
  // The loop also visits what it adds.
  for (const path of reached) for (const step of steps) for (const next of step(path)) reached.add(next);
  return reached;
}
