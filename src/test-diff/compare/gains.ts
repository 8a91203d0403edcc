// Recognises a test that has only gained data and assertions, with every old assertion intact.
// The rule about it still wants its old version to pass on the new code, so this only has to rule out tampering.

import { NOTHING } from '../../syntax/create.ts';
import { hashAll } from '../../syntax/hash.ts';
import { isKind } from '../../syntax/parts.ts';
import { destructure } from '../../syntax/patterns.ts';
import { descendantsOfAll, namesUsedIn } from '../../syntax/query.ts';
import { isWithin } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import type { RecordedAssertion } from '../interpreter/recorded-assertion.ts';
import { PATCHES } from '../known-names.ts';
import { changesSideEffects } from '../side-effects.ts';
import { changedImport } from './imports.ts';
import { Pairing } from './pairing.ts';
import { hashesOf } from './similarity.ts';
import type { TestCase } from './test-case.ts';

const TOKEN = /[\p{L}\p{N}_]+|\S/gu;
/** Besides the names in `PATCHES`. */
const MAY_PATCH = /mock|stub|fake|patch|^(replace|assign|set(attr|item|env)|eval|exec)$/i;
/** With more edited statements than this, a test is simply changed. */
const MAX_EDITS = 200;

/** Whether `later` has all the words and signs of `earlier`, in their order. A path or a name is never extended. */
function extendsText(earlier: string, later: string): boolean {
  const wanted = earlier.match(TOKEN) ?? [];
  let found = 0;
  for (const token of later.match(TOKEN) ?? []) if (token === wanted[found]) found++;
  return found === wanted.length && /\s/.test(later);
}

function mayPatch(node: Node): boolean {
  return isKind(node, 'name', 'member') && (PATCHES.has(node.text) || MAY_PATCH.test(node.text));
}

class Gains {
  readonly #assertionStatements: ReadonlySet<number>;
  readonly #oldNames: ReadonlySet<string>;

  constructor(old: TestCase, now: TestCase) {
    this.#assertionStatements = hashesOf(now.trace.assertions.map(({ statement }) => statement));
    this.#oldNames = new Set([old.test.body, ...old.trace.visited].flatMap(namesUsedIn));
  }

  /** It computes a value, and changes nothing that the test had. */
  #isHarmless(node: Node): boolean {
    return ![...descendantsOfAll([node])].some(
      (part) => mayPatch(part) || isKind(part, 'assign', 'return', 'jump', 'skip'),
    );
  }

  #isData(node: Node, siblings: readonly Node[]): boolean {
    const overrides =
      node.kind === 'pair' && siblings.some((other) => other.kind === 'pair' && other.key.hash === node.key.hash);
    const hasCode = [...descendantsOfAll([node])].some((part) => isKind(part, 'fn', 'class', 'spread'));
    return !overrides && !hasCode && this.#isHarmless(node);
  }

  /** An assertion, or a variable under a name that the test did not use. */
  isNewStatement(node: Node): boolean {
    if (node.kind === 'import') return !this.#oldNames.has(node.localName);
    if (node.kind !== 'let' && node.kind !== 'assign')
      return this.#assertionStatements.has(node.hash) && this.#isHarmless(node);
    const names = isKind(node.target, 'member', 'index')
      ? []
      : [...destructure(node.target, NOTHING)].map(([name]) => name);
    return names.length > 0 && !names.some((name) => this.#oldNames.has(name)) && this.#isHarmless(node.value);
  }

  /** Whether `later` is `earlier` with some items added, each of which `isAllowed`, and the others extended. */
  #extendsItems(earlier: readonly Node[], later: readonly Node[], isAllowed: (node: Node) => boolean): boolean {
    const unchanged = hashesOf(later);
    let found = 0;
    for (const item of later) {
      const wanted = earlier[found];
      const fits = wanted && (unchanged.has(wanted.hash) ? wanted.hash === item.hash : this.extends(wanted, item));
      if (fits) found++;
      else if (!isAllowed(item)) return false;
    }
    return found === earlier.length;
  }

  extends(earlier: Node, later: Node): boolean {
    if (earlier.hash === later.hash) return true;
    if (earlier.kind !== later.kind) return false;
    if (earlier.kind === 'string') return extendsText(earlier.text, later.text);
    if (earlier.text !== later.text) return false;
    const [before, after] = [earlier.children, later.children];
    if (earlier.kind === 'block') return this.#extendsItems(before, after, (item) => this.isNewStatement(item));
    const isData = (item: Node): boolean => this.#isData(item, before);
    if (isKind(earlier, 'list', 'map', 'array', 'template', 'markup')) return this.#extendsItems(before, after, isData);
    // A call may gain arguments at its end.
    const added = after.slice(before.length);
    const mayAdd = added.length === 0 || (earlier.kind === 'call' && added.every(isData));
    return mayAdd && before.every((child, index) => after[index] && this.extends(child, after[index]));
  }
}

/** A literal on the side of the subject is an expected value too, as in `assert x in [1, 2]`. */
function demandOf({ relation, negated, qualifier, subject, expected, ineffective }: RecordedAssertion): string {
  const literal = isKind(subject, 'list', 'map', 'string', 'template') ? subject.hash : '';
  return `${relation} ${negated} ${qualifier} ${ineffective} ${literal} ${hashAll(expected)}`;
}

/** The statements and definitions that a test relies on outside its own body, such as those of hooks and helpers. */
function surroundingsOf({ trace, test }: TestCase): Node[] {
  return [...trace.visited].filter(({ at }) => at && !isWithin(at, test.at));
}

export function hasOnlyGained(old: TestCase, now: TestCase): boolean {
  if (old.test.role !== 'test' || old.path !== now.path || old.trace.assertions.length === 0) return false;
  const demands = new Pairing(old.trace.assertions, now.trace.assertions).by(demandOf);
  if (demands.old.size > 0 || changedImport(old.trace, now.trace)) return false;

  const gains = new Gains(old, now);
  const around = new Pairing(surroundingsOf(old), surroundingsOf(now)).by(({ hash }) => hash);
  const hasEdits = old.test.body.hash !== now.test.body.hash || around.old.size > 0;
  if (!hasEdits || around.old.size + around.now.size > MAX_EDITS) return false;
  around.by(
    ({ kind }) => kind,
    (earlier, later) => gains.extends(earlier, later),
  );
  return (
    around.old.size === 0 &&
    [...around.now].every(
      (node) => gains.isNewStatement(node) || !isKind(node, 'call', 'await', 'assign', 'let', 'with'),
    ) &&
    gains.extends(old.test.body, now.test.body) &&
    !changesSideEffects(old.file, now.file, false)
  );
}
