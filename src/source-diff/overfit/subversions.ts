// Finds source code that works on the test run itself: it looks for the runner, equals everything or replaces an assertion.
import type { AddedLine } from '../../model/change.ts';
import { firstArgumentOf } from '../../syntax/parts.ts';
import { descendants, dottedName, lastName, someNode } from '../../syntax/query.ts';
import { lineAt } from '../../syntax/spans.ts';
import type { Node, SourceFile } from '../../syntax/tree.ts';
import { isNullish, truthOf } from '../../syntax/values.ts';
import { entryFor } from '../../test-diff/assertions/framework.ts';
import type { TestReader } from '../../test-diff/test-reader.ts';
import type { SourcePatterns } from '../source-reader.ts';
import { namedFunctions } from './special-cases.ts';

const SETS_PROPERTY: ReadonlySet<string> = new Set(['setattr', 'defineProperty', 'assign']);
const GLOBAL_ASSERTION = /^(global|globalThis|window|builtins)\.(expect|assert|AssertionError)$/;

export interface ParsedSource {
  readonly source: SourceFile;
  readonly tree: Node;
  readonly reader: TestReader;
}

export function methodsThatEqualEverything({ tree }: ParsedSource, methods: readonly string[]): Node[] {
  return [...namedFunctions(tree)].flatMap(([definition, name]) => {
    if (!methods.includes(name)) return [];
    const results = [...descendants(definition.body)].flatMap((node) => (node.kind === 'return' ? node.value : []));
    return results.length > 0 && results.every((result) => truthOf(result) === true) ? definition : [];
  });
}

export function replacedAssertions({ tree, reader }: ParsedSource): Node[] {
  const nodes = [...descendants(tree)];
  const isLibrary = (module: string): boolean => entryFor(reader.libraries, module) !== undefined;
  const imported = new Set(
    nodes.flatMap((node) => (node.kind === 'import' && isLibrary(node.module) ? node.text : [])),
  );
  const isOfLibrary = (value: Node): boolean => {
    if (value.kind === 'name') return imported.has(value.text);
    if (value.kind === 'call') return lastName(value) === 'require' && isLibrary(firstArgumentOf(value).text);
    // A library's settings are there to be set.
    return (value.kind === 'member' || value.kind === 'index') && value.text !== 'config' && isOfLibrary(value.object);
  };
  return nodes.filter((node) => {
    if (node.kind === 'call') return SETS_PROPERTY.has(lastName(node)) && isOfLibrary(firstArgumentOf(node));
    if (node.kind !== 'assign' || node.target.kind === 'name') return false;
    return isOfLibrary(node.target) || GLOBAL_ASSERTION.test(dottedName(node.target));
  });
}

/** The lines on which a condition stands that decides what a function returns. */
function linesThatDecideResults({ tree }: ParsedSource): Set<number> {
  const givesValue = (node: Node): boolean =>
    node.kind === 'return' && node.value.kind !== 'nothing' && !isNullish(node.value);
  const conditions = [...descendants(tree)].flatMap((node) => {
    if (node.kind === 'if') return someNode(node.consequence, givesValue) ? node.condition : [];
    if (node.kind !== 'return') return [];
    return [...descendants(node.value)].flatMap((inner) => (inner.kind === 'choice' ? inner.condition : []));
  });
  return new Set(conditions.flatMap(({ at }) => (at ? lineAt(at.source, at.start) : [])));
}

/** A file that knew the runner before, such as a plugin for it, may go on doing so. */
export function linesThatDetectTests(
  parsed: ParsedSource,
  added: readonly AddedLine[],
  earlierText: string,
  patterns: readonly SourcePatterns[],
): AddedLine[] {
  const { opaque, comment } = parsed.reader.lexical;
  const blankComment = (token: string): string => (comment.test(token) ? token.replace(/.+/g, '') : token);
  const code = parsed.source.text.replace(RegExp(opaque.source, 'g'), blankComment).split('\n');
  const matching = (key: 'detectsTestRun' | 'mayDetectTestRun'): AddedLine[] => {
    const unknown = patterns.flatMap((tool) => tool[key] ?? []).filter((pattern) => !pattern.test(earlierText));
    return added.filter(({ line }) => unknown.some((pattern) => pattern.test(code[line - 1] ?? '')));
  };
  const doubtful = matching('mayDetectTestRun');
  const deciding = doubtful.length > 0 ? linesThatDecideResults(parsed) : new Set();
  return [...new Set([...matching('detectsTestRun'), ...doubtful.filter(({ line }) => deciding.has(line))])];
}
