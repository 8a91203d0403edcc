// Chooses the changed lines of a file that tests should check, and the faults to try on each.

import type { AddedLine } from '../model/change.ts';
import { groupBy } from '../model/collections.ts';
import { excerpt, lineAt } from '../syntax/spans.ts';
import { nameOf } from './definitions.ts';
import { MUTATION_KINDS, type Mutation, mutationsOf } from './mutations.ts';
import { isNotWorthTesting, makesError } from './not-worth-testing.ts';
import type { SourceNode, SourceTree } from './source-tree.ts';

/** A changed line that a test could check. */
export interface Target {
  readonly path: string;
  readonly line: number;
  /** The best first. A later one is tried only if the earlier ones do not compile. A line may have none. */
  readonly mutations: readonly Mutation[];
  /** The statement that must run for the line to matter. Undefined outside functions. */
  readonly statement?: SourceNode;
  readonly text: string;
  /** Equal for the lines of one function, and outside functions for one run of changed lines. */
  readonly group: string;
  readonly functionName?: string;
}

const TRIES_PER_LINE = 2;

/** `switch` labels are children of blocks too. */
function isStatement({ parent, field, type }: SourceNode): boolean {
  return parent?.role === 'block' && field !== 'value' && !type.endsWith('label');
}

function statementAround(node: SourceNode | undefined): SourceNode | undefined {
  if (!node?.enclosing('function')) return undefined;
  return isStatement(node) && node.role !== 'block' ? node : statementAround(node.parent);
}

/** The innermost function with a name, or else the outermost one. */
function functionAround(node: SourceNode): SourceNode | undefined {
  const inner = node.enclosing('function');
  return !inner || nameOf(inner) ? inner : (functionAround(inner) ?? inner);
}

/** The nodes that touch a changed line and are worth testing. */
function nodesToMutate({ root, reader }: SourceTree, lines: readonly number[]): SourceNode[] {
  const changedBefore: number[] = [];
  const changed = new Set(lines);
  const lastLine = lineAt(root.source, root.end);
  for (let line = 0, total = 0; line <= lastLine + 1; line++) {
    changedBefore.push(total);
    if (changed.has(line)) total++;
  }
  const touchesChange = ({ source, start, end }: SourceNode): boolean =>
    changedBefore[lineAt(source, end) + 1] !== changedBefore[lineAt(source, start)];

  const nodes = [root];
  for (const node of nodes) {
    if (node.role === 'string' || node.type === 'ERROR' || makesError(node)) continue;
    for (const child of node.children) if (touchesChange(child) && !isNotWorthTesting(child, reader)) nodes.push(child);
  }
  return nodes;
}

/** Whether a mutation's node holds the part of an edited line that is new. */
function touchesEdit({ node }: Mutation, { text, earlier }: AddedLine, lineStart: number): boolean {
  if (earlier === undefined) return true;
  let prefix = 0;
  while (prefix < text.length && text[prefix] === earlier[prefix]) prefix++;
  let suffix = 0;
  while (suffix < text.length - prefix && text.at(-1 - suffix) === earlier.at(-1 - suffix)) suffix++;
  return node.start <= lineStart + text.length - suffix && node.end >= lineStart + prefix;
}

function bestFirst(mutations: readonly Mutation[], line: AddedLine): Mutation[] {
  const rank = (mutation: Mutation): number => {
    const lineStart = mutation.node.source.text.lastIndexOf('\n', mutation.start - 1) + 1;
    return MUTATION_KINDS.indexOf(mutation.kind) + (touchesEdit(mutation, line, lineStart) ? 0 : MUTATION_KINDS.length);
  };
  return mutations.toSorted((a, b) => rank(a) - rank(b)).slice(0, TRIES_PER_LINE);
}

export function targetsIn(tree: SourceTree, lines: readonly AddedLine[]): Target[] {
  const { source } = tree.root;
  const nodes = nodesToMutate(
    tree,
    lines.map(({ line }) => line),
  );
  const mutations = nodes.flatMap((node) => mutationsOf(node, tree.reader));
  const mutationsByLine = groupBy(mutations, ({ start }) => lineAt(source, start));
  const statements = nodes.filter((node) => statementAround(node) === node && node.role !== 'function');
  const statementsByLine = groupBy(statements, ({ start }) => lineAt(source, start));

  let firstOfRun = 0;
  return lines.flatMap((added, index): Target[] => {
    const { line } = added;
    if (lines[index - 1]?.line !== line - 1) firstOfRun = line;
    const best = bestFirst(mutationsByLine.get(line) ?? [], added);
    const node = best[0]?.node ?? statementsByLine.get(line)?.[0];
    if (!node) return [];
    const owner = functionAround(node);
    const statement = statementAround(node);
    // One marker stands for the line, so all of its mutations must lie in the marked statement.
    const inStatement = best.filter((mutation) => statementAround(mutation.node) === statement);
    const group = `${owner ? `function at ${owner.start}` : `line ${firstOfRun}`} of ${source.path}`;
    const place = { path: source.path, line, text: added.text, group, functionName: owner && nameOf(owner) };
    return [{ ...place, mutations: inStatement, statement }];
  });
}

/** The lines that a mutation touches, as they are and as a person should see the mutant. */
export function describeMutation({ node, start, end, text, shown = text }: Mutation): {
  before: string;
  after: string;
} {
  const code = node.source.text;
  const lineStart = code.lastIndexOf('\n', start - 1) + 1;
  const lineEnd = code.indexOf('\n', end) < 0 ? code.length : code.indexOf('\n', end);
  const [leading, trailing] = [code.slice(lineStart, start), code.slice(end, lineEnd)];
  const excerptOf = (text: string): string =>
    excerpt({ source: { path: '', text }, start: text.search(/\S|$/), end: text.length });
  return { before: excerptOf(code.slice(lineStart, lineEnd)), after: excerptOf(leading + shown + trailing) };
}
