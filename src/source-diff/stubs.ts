// Makes a version of a file that declares all that the new one does, and does none of its new work. A test that cannot
// even be loaded on the old code can run on this.
import { type ChangedDefinition, changedDefinitions } from './definitions.ts';
import type { SourceReader, TextEdit } from './source-reader.ts';
import { applyEdits, replacing, type SourceTree } from './source-tree.ts';

/**
 * New functions are always emptied. Changed definitions get their old bodies back, or, where that does not compile,
 * changed functions are emptied too.
 */
export type StubMode = 'restore-changed' | 'empty-changed';

function editFor(definition: ChangedDefinition, reader: SourceReader, mode: StubMode): TextEdit | undefined {
  const { node, body } = definition;
  const earlier =
    mode === 'restore-changed' && definition.earlier?.node.role === node.role ? definition.earlier : undefined;
  if (node.role !== 'function') return earlier && replacing(body, earlier.body.text);
  const text = earlier ? reader.restoredBody(node, body, earlier.body) : reader.emptiedBody(node, body);
  return text === undefined ? undefined : replacing(body, text);
}

export function withStubs(before: SourceTree | undefined, after: SourceTree, mode: StubMode): string {
  const edits = changedDefinitions(before, after).flatMap((one) => editFor(one, after.reader, mode) ?? []);
  return applyEdits(after.root.source.text, edits);
}
