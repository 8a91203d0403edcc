// What a search needs to know of each record: its words, the files that it is about, and who cites it.
import { possibleLinkTargets } from '../parsing/markdown.ts';
import { type ParsedRecord, textsOf } from '../parsing/record.ts';
import { mentionedRecords } from '../provenance/citations.ts';
import type { Provenance } from '../provenance/provenance.ts';
import { isUntrusted, type Retractions } from '../provenance/retractions.ts';
import { MAINTENANCE_TYPES } from '../record-types.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { nameOfPlace, PLACE_WEIGHTS, pathIn, withoutLines } from './places.ts';
import type { TextDocument } from './text-index.ts';
import { proseOf, searchableFields } from './words.ts';

type Places = Map<string, number>;

/** How much of a cited record's text is searched as part of the record that cites it. */
const RELATED_CHARACTERS = 2000;
/** A path that comes from a cited record counts for this much of its weight there. */
const INHERITED = 0.8;
const TITLE_FIELDS = new Set(['description', 'tags']);
const PATH_LIKE = /[\w@*[\].-]+(?:\/[\w@*[\].-]+|\.[a-z]\w*)+/gi;
const HAS_PATH = /\w[./]\w/;

function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

function mentionedPaths({ title, body }: ParsedRecord): string[] {
  const text = `${title}\n${body}`;
  if (!HAS_PATH.test(text)) return [];
  const tokens = text.split(/\s+/).filter((token) => token.length < 300 && HAS_PATH.test(token));
  return tokens
    .flatMap((token) => (token.includes('://') ? [] : (token.match(PATH_LIKE) ?? [])))
    .flatMap((token) => pathIn(token) ?? []);
}

export class Catalog {
  readonly #isRecord: (reference: string) => boolean;
  readonly #sourceFiles: ReadonlyMap<ParsedRecord, readonly string[]>;
  /** From a record to those that it cites or supersedes. */
  readonly #grounds = new Map<ParsedRecord, ParsedRecord[]>();
  readonly #citers = new Map<ParsedRecord, ParsedRecord[]>();
  readonly #ownPlaces = new Map<ParsedRecord, Places>();

  private constructor(
    index: RecordIndex,
    retractions: Retractions,
    files: ReadonlyMap<ParsedRecord, string[]>,
    isRecord: (reference: string) => boolean,
  ) {
    this.#isRecord = isRecord;
    this.#sourceFiles = files;
    for (const record of index.records) {
      const retraction = retractions.get(record);
      if (isUntrusted(retraction) || MAINTENANCE_TYPES.includes(record.type)) continue;
      const successor = retraction?.by === undefined ? undefined : index.at(retraction.by);
      if (successor) addTo(this.#grounds, successor, record);
      for (const cited of mentionedRecords(index, record)) {
        if (isUntrusted(retractions.get(cited))) continue;
        addTo(this.#grounds, record, cited);
        if (!retraction) addTo(this.#citers, cited, record);
      }
    }
  }

  /** `isRecord` is for an index that holds only some of the project's records. */
  static async of(
    index: RecordIndex,
    provenance: Provenance,
    isRecord = (reference: string): boolean => index.find(reference) !== undefined,
  ): Promise<Catalog> {
    return new Catalog(index, await provenance.retractions(), await provenance.sourceFiles(), isRecord);
  }

  /** The records that this one cites or supersedes. */
  groundsOf(record: ParsedRecord): readonly ParsedRecord[] {
    return this.#grounds.get(record) ?? [];
  }

  /** How many standing records cite this one. */
  citations(record: ParsedRecord): number {
    return this.#citers.get(record)?.length ?? 0;
  }

  /** Its sources and its `paths`, under the names that they have now. */
  sourceFilesOf(record: ParsedRecord): readonly string[] {
    return this.#sourceFiles.get(record) ?? [];
  }

  textOf(record: ParsedRecord): Omit<TextDocument, 'id'> {
    const fields = searchableFields(record).filter(([name]) => name !== 'version' && !this.#namesRecords(record, name));
    const valuesOf = (isTitle: boolean): string[] =>
      fields.filter(([name]) => TITLE_FIELDS.has(name) === isTitle).map(([, value]) => value);
    const files = [...this.placesOf(record)].filter(([, weight]) => weight > PLACE_WEIGHTS.mention);
    const grounds = this.#grounds.get(record) ?? [];
    const citers = this.#citers.get(record) ?? [];
    return {
      title: [record.title, ...valuesOf(true)].join('\n'),
      body: [proseOf(record), ...valuesOf(false)].join('\n'),
      // An empty field would lower the average length, against which a field that has text is measured.
      files: files.map(([place]) => nameOfPlace(place)).join('\n') || undefined,
      related:
        [
          ...grounds.map((cited) => `${cited.title}\n${proseOf(cited).slice(0, RELATED_CHARACTERS)}`),
          ...citers.map(({ title }) => title),
        ].join('\n') || undefined,
    };
  }

  /** An id holds the words of another record's title, which are not this record's own. */
  #namesRecords({ fields }: ParsedRecord, field: string): boolean {
    return textsOf(fields[field]).every((value) => value.includes('/') && this.#isRecord(value));
  }

  /** Its own, and those of the records that it cites, and of the records that these cite. */
  placesOf(record: ParsedRecord): Places {
    const places = new Map(this.#ownPlacesOf(record));
    const inherit = (from: ParsedRecord, share: number): void => {
      for (const [place, weight] of this.#ownPlacesOf(from)) {
        const inherited = Number((weight * share).toFixed(2));
        if (inherited > (places.get(place) ?? 0)) places.set(place, inherited);
      }
    };
    for (const cited of this.#grounds.get(record) ?? []) {
      inherit(cited, INHERITED);
      for (const further of this.#grounds.get(cited) ?? []) inherit(further, INHERITED ** 2);
    }
    return places;
  }

  #ownPlacesOf(record: ParsedRecord): Places {
    const known = this.#ownPlaces.get(record);
    if (known) return known;
    const places: Places = new Map();
    const add = (paths: readonly string[], weight: number): void => {
      for (const path of paths) if (!this.#isRecord(path)) places.set(path, weight);
    };
    add(mentionedPaths(record), PLACE_WEIGHTS.mention);
    add([...textsOf(record.fields.evidence).map(withoutLines), ...possibleLinkTargets(record)], PLACE_WEIGHTS.evidence);
    add(this.sourceFilesOf(record), PLACE_WEIGHTS.source);
    this.#ownPlaces.set(record, places);
    return places;
  }
}
