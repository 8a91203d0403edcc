import { behaviourOf } from '../behaviour/behaviour.ts';
import type { Library, Run } from '../behaviour/run.ts';
import { usageIn } from '../behaviour/usage.ts';
import type { Inventory } from '../inventory.ts';
import { type Declared, titlesOf } from '../suite.ts';
import { holds, mix, type Node } from '../syntax/node.ts';
import { wordsIn } from './features.ts';

/** The walks that found nothing in other files, with what they looked for there. */
const walks = new WeakMap<Declared, { run: Run; sought: Parameters<Library>[] }>();

function walk(file: Inventory, test: Declared, library: Library): Run {
  const known = walks.get(test);
  if (known?.sought.every((query) => !library(...query))) return known.run;
  const sought: Parameters<Library>[] = [];
  let isAlone = true;
  const run = behaviourOf(file, test, (...query) => {
    const found = library(...query);
    sought.push(query);
    isAlone &&= !found;
    return found;
  });
  if (isAlone) walks.set(test, { run, sought });
  return run;
}

/** One version of one test or helper. What is costly is worked out on first use. */
export class Case {
  readonly file: Inventory;
  readonly test: Declared;
  readonly name: string;
  readonly #library: Library;
  #run?: Run;
  #words?: Set<string>;

  constructor(file: Inventory, test: Declared, library: Library) {
    this.file = file;
    this.test = test;
    this.name = titlesOf(test).join(' > ');
    this.#library = library;
  }

  get path(): string {
    return this.file.source.path;
  }

  get rank(): number {
    return this.file.rank;
  }

  get run(): Run {
    this.#run ??= walk(this.file, this.test, this.#library);
    return this.#run;
  }

  /** Equal where the test asserts the same after the same steps. */
  get meaning(): number {
    const { checks, steps, computed } = this.run;
    const own = checks.length > 0 ? checks : steps;
    return own.reduce(
      (hash, { key, history }) => mix(hash, mix(key, history?.hash ?? 0)),
      own.length > 0 ? 0 : [...computed].reduce(mix, 0),
    );
  }

  get words(): Set<string> {
    this.#words ??= wordsIn(this.test.body.kind === 'fn' ? this.test.body.kids.slice(1, 2) : [this.test.body]);
    return this.#words;
  }

  get titleWords(): Set<string> {
    const words = this.test.title
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .split(/[^\p{L}\p{N}]+/u);
    return new Set(words.filter((word) => word && !/^(test|should|it|the|a|an)$/.test(word)));
  }

  get isDamaged(): boolean {
    return this.file.damaged && holds(this.test.body, isError);
  }
}

export const isError = ({ kind }: Node): boolean => kind === 'error';

/** A helper that the file's own tests use is compared through them. */
export function casesOf(file: Inventory, library: Library): Case[] {
  const hasTests = file.declared.some(({ role }) => role === 'test');
  const { mentions } = usageIn(file.tree);
  const isFollowed = ({ title, body, frame }: Declared): boolean => {
    const { names, before, after } = frame.parent ?? frame;
    if (before.includes(body) || after.includes(body)) return true;
    const reachable = names.has(title) || names.has(`self.${title}`) || file.root.names.has(title);
    const used = (mentions.get(title) ?? 0) > (body.kind === 'fn' && body.text ? 0 : 1) || names.has(`self.${title}`);
    return reachable && used && !title.endsWith('!');
  };
  return file.declared
    .filter((test) => test.role !== 'helper' || !hasTests || !isFollowed(test))
    .map((test) => new Case(file, test, library));
}
