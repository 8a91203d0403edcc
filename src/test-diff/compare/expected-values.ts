// Whether one expected value asks for no more than another: a part of a text or a map, or a broader type.

import { leaf, pair } from '../../syntax/build.ts';
import { typeOf } from '../../syntax/create.ts';
import { entryKey, isKind } from '../../syntax/parts.ts';
import { descendantsOfAll, dottedName, lastName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isContainer } from '../../syntax/values.ts';
import { GENERAL_TYPES, MOST_GENERAL_ERRORS, SUBTYPES } from '../known-names.ts';

/** Expected values that accept many others, such as `expect.any`, `mock.ANY` and `anyString`. */
const WILDCARD =
  /^(expect|jasmine|sinon)\.(any|match|\w+Containing|\w+Matching|closeTo)|(^|\.)(ANY|Anything)$|^(any\w*|atLeast\w*|atMost\w*|_)$/;

const isPattern = ({ kind }: Node): boolean => kind === 'string' || kind === 'regex';
/** The full stop at the end of a message says nothing. */
const plainText = ({ kind, text }: Node): string =>
  (kind === 'regex' ? text.replace(/^\/|\/\w*$/g, '') : text).replace(/(?<=[^\d.\\])\\?\.$/, '');
const withoutKey = (value: Node): Node => (value.kind === 'pair' ? value.value : value);

/** How many matchers for "anything of this kind" the values hold. */
export function wildcardsIn(values: readonly Node[]): number {
  const isWildcard = (item: Node): boolean =>
    (isKind(item, 'name', 'member') && WILDCARD.test(dottedName(item))) || (item.kind === 'token' && item.text === '_');
  // One node may stand in several places, so the places are counted.
  const places = [...descendantsOfAll(values)].flatMap(({ children }) => children);
  return [...values, ...places].filter(isWildcard).length;
}

const entriesByKey = ({ children }: Node): Map<number, Node> =>
  new Map(children.map((entry) => [entryKey(entry).hash, entry]));

function withoutNewParts(value: Node, was: Node | undefined): Node[] {
  if (value.kind === 'list' && was?.kind === 'list' && value.items.length === was.items.length)
    return withoutNewItems(value.items, was.items);
  // Which items of a list are new is not known, so those with the most wildcards are taken to be.
  if (value.kind === 'list' && was?.kind === 'list')
    return value.children.toSorted((a, b) => wildcardsIn([a]) - wildcardsIn([b])).slice(0, was.children.length);
  if (value.kind === 'call' && was?.kind === 'call' && value.callee.hash === was.callee.hash)
    return [value.callee, ...withoutNewItems(value.args, was.args)];
  if (value.kind !== 'map' || was?.kind !== 'map') return [value];
  const oldEntries = entriesByKey(was);
  return value.items.flatMap((entry) => {
    const oldEntry = oldEntries.get(entryKey(entry).hash);
    return oldEntry ? withoutNewParts(withoutKey(entry), withoutKey(oldEntry)) : [];
  });
}

/** The values without what was added since `earlier`, at any depth: further arguments, new keys and extra items. */
export function withoutNewItems(values: readonly Node[], earlier: readonly Node[]): Node[] {
  const kept = earlier.length > 0 ? values.slice(0, earlier.length) : values;
  return kept.flatMap((value, index) => withoutNewParts(value, earlier[index]));
}

export function hasNewKeys(value: Node, earlier: Node): boolean {
  if (value.kind !== 'map' || earlier.kind !== 'map') return false;
  const oldEntries = entriesByKey(earlier);
  return value.items.some((entry) => !oldEntries.has(entryKey(entry).hash));
}

/** Some frameworks take a pattern, or the message of an error, as a string. */
export function asPattern(value: Node): Node {
  if (value.kind === 'pair') return pair(value.key, asPattern(value.value));
  return value.kind === 'string' ? leaf('regex', `/${value.text}/`) : value;
}

/** The texts of which one is enough. A bar between spaces is taken for text, as in a table or a line of code. */
function alternativesOf(value: Node): string[] {
  const text = plainText(value);
  if (value.kind !== 'regex' || / \|+ /.test(text)) return [text];
  return text.split(/(?<!\\)\|/).map((one) => one.replace(/^(\.[*+]?)?|(\.[*+])?$/g, ''));
}

function isInText(part: Node, whole: Node): boolean {
  const wanted = alternativesOf(part);
  // In `a(b|c)`, the bar is no choice between two whole texts.
  const texts = whole.text.includes('(') ? [plainText(whole)] : alternativesOf(whole);
  return texts.every((text) => wanted.some((one) => text.includes(one)));
}

/** Whatever has `whole` in it also has `part`. */
function isPartOf(part: Node, whole: Node): boolean {
  if (part.hash === whole.hash) return true;
  if (isPattern(part) && isPattern(whole)) return isInText(part, whole);
  if (part.kind === 'pair' && whole.kind === 'pair' && part.key.hash !== whole.key.hash) return false;
  if (part.kind === 'pair' || whole.kind === 'pair') return isAtMost(withoutKey(part), withoutKey(whole));
  if (!isContainer(whole)) return false;
  const known = new Set(whole.children.map(({ hash }) => hash));
  if (typeOf(part) !== typeOf(whole)) return known.has(part.hash);
  // A text in a map is compared whole, even by a matcher that leaves other keys open.
  const isText = (entry: Node): boolean => withoutKey(entry).kind === 'string';
  const entries = whole.children.filter(({ kind }) => kind === 'pair');
  return part.children.every(
    (item) =>
      known.has(item.hash) || (item.kind === 'pair' && !isText(item) && entries.some((entry) => isPartOf(item, entry))),
  );
}

/** Whether an error or a value of the type `than` is one of `type` too, and not the other way round. */
export function isBroader(type: Node, than: Node): boolean {
  if (type.hash === than.hash || isPattern(than)) return false;
  if (type.kind === 'list') return isPartOf(than, type) || type.children.some((one) => isBroader(one, than));
  if (type.kind !== 'name' && type.kind !== 'member') return false;
  if (GENERAL_TYPES.has(type.text)) return !MOST_GENERAL_ERRORS.has(lastName(than));
  return SUBTYPES.get(type.text)?.test(lastName(than)) === true;
}

const isAtMost = (part: Node, whole: Node): boolean => isPartOf(part, whole) || isBroader(part, whole);

/** Whatever satisfies all of `wholes` satisfies all of `parts`. */
export function covers(parts: readonly Node[], wholes: readonly Node[]): boolean {
  return parts.every((part) => wholes.some((whole) => isPartOf(part, whole)));
}

/** The same for what must be thrown, where a list holds the types of which any will do. */
export function coversError(parts: readonly Node[], wholes: readonly Node[]): boolean {
  const fits = (part: Node, whole: Node): boolean =>
    whole.kind === 'list' && part.hash !== whole.hash ? isBroader(part, whole) : isAtMost(part, whole);
  return parts.every((part) => wholes.some((whole) => fits(asPattern(part), asPattern(whole))));
}
