import { mix } from '../../syntax/hash.ts';
import { chainOf } from '../../syntax/parts.ts';
import { someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { ANYWHERE } from '../assertions/assertion.ts';
import { traceTest } from '../interpreter/interpret.ts';
import type { HelperLookup, TestTrace } from '../interpreter/test-trace.ts';
import { usageIn } from '../interpreter/usage.ts';
import { type TestDeclaration, titlesOf } from '../suite.ts';
import type { TestFile } from '../test-file.ts';
import { COLLECTED } from '../test-reader.ts';
import { hashesOf, wordsIn } from './similarity.ts';

/** The walks that found nothing in other files, with what they looked for there. */
const traces = new WeakMap<TestDeclaration, { trace: TestTrace; sought: Parameters<HelperLookup>[] }>();

function traceOf(file: TestFile, test: TestDeclaration, library: HelperLookup): TestTrace {
  const known = traces.get(test);
  if (known?.sought.every((query) => !library(...query))) return known.trace;
  const sought: Parameters<HelperLookup>[] = [];
  let isAlone = true;
  const trace = traceTest(file, test, (...query) => {
    const found = library(...query);
    sought.push(query);
    isAlone &&= !found;
    return found;
  });
  if (isAlone) traces.set(test, { trace, sought });
  return trace;
}

export function wordsOfTitle(title: string): string[] {
  const words = title
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u);
  return words.filter((word) => word && !/^(test|should|it|the|a|an)$/.test(word));
}

/** `total(cart)` for itself, for a part of its result, and for a function that only calls it. */
export function testedCall(subject: Node): Node {
  const value = subject.kind === 'action' ? (subject.children.at(-1) ?? subject) : subject;
  return chainOf(value).find(({ kind }) => kind === 'call') ?? value;
}

/** One version of one test or helper. What is costly is worked out on first use. */
export class TestCase {
  readonly file: TestFile;
  readonly test: TestDeclaration;
  readonly name: string;
  readonly #library: HelperLookup;
  #trace?: TestTrace;
  #words?: Set<string>;
  #titleWords?: Set<string>;
  #testedCalls?: Set<number>;
  #meaning?: number;

  constructor(file: TestFile, test: TestDeclaration, library: HelperLookup) {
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

  /** A test, or a script that the runner starts as one. Unlike a helper, it may not simply go away. */
  get runsByItself(): boolean {
    return this.test.role === 'test' || (this.test.isScript === true && this.rank === COLLECTED.surely);
  }

  get trace(): TestTrace {
    this.#trace ??= traceOf(this.file, this.test, this.#library);
    return this.#trace;
  }

  /** Equal where the test asserts the same after the same steps. */
  get meaning(): number {
    const { assertions, steps, computedHashes } = this.trace;
    // Without assertions, only the steps tell tests apart. So do they after `expectException`, which stands before them.
    const needsSteps = assertions.every(({ qualifier }) => qualifier === ANYWHERE);
    const own = needsSteps ? [...assertions, ...steps] : assertions;
    this.#meaning ??= own.reduce(
      (hash, { key, history }) => mix(hash, mix(key, history?.hash ?? 0)),
      own.length > 0 ? 0 : [...computedHashes].reduce(mix, 0),
    );
    return this.#meaning;
  }

  /** The hashes of the calls whose results it asserts something about, whatever it expects of them. */
  get testedCalls(): Set<number> {
    this.#testedCalls ??= hashesOf(this.trace.assertions.map(({ subject }) => testedCall(subject)));
    return this.#testedCalls;
  }

  get words(): Set<string> {
    this.#words ??= wordsIn(this.test.body.kind === 'fn' ? this.test.body.children.slice(1, 2) : [this.test.body]);
    return this.#words;
  }

  get titleWords(): Set<string> {
    this.#titleWords ??= new Set(wordsOfTitle(this.test.title));
    return this.#titleWords;
  }

  get isDamaged(): boolean {
    return this.file.damaged && someNode(this.test.body, isError);
  }
}

export const isError = ({ kind }: Node): boolean => kind === 'error';

/** A helper that the file's own tests use is compared through them. */
export function casesOf(file: TestFile, library: HelperLookup): TestCase[] {
  const hasTests = file.declarations.some(({ role }) => role === 'test');
  const { mentions } = usageIn(file.tree);
  const isFollowed = ({ title, body, frame }: TestDeclaration): boolean => {
    const { names, before, after } = frame.parent ?? frame;
    if (before.includes(body) || after.includes(body)) return true;
    const reachable = names.has(title) || names.has(`self.${title}`) || file.root.names.has(title);
    const used = (mentions.get(title) ?? 0) > (body.kind === 'fn' && body.text ? 0 : 1) || names.has(`self.${title}`);
    return reachable && used && !title.endsWith('!');
  };
  return file.declarations
    .filter((test) => test.role !== 'helper' || !hasTests || !isFollowed(test))
    .map((test) => new TestCase(file, test, library));
}
