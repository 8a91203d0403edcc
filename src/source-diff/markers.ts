// Makes a version of a file that records which of its changed statements the tests reach.
import type { MarkerRequest } from './source-reader.ts';
import { applyEdits, inserting, type SourceNode, type SourceTree } from './source-tree.ts';

export interface MarkedFile {
  readonly text: string;
  /** The statements that got a marker. */
  readonly marked: readonly SourceNode[];
}

/** `ids` gives the number under which each statement is recorded. */
export function withMarkers(
  { root, reader }: SourceTree,
  ids: ReadonlyMap<SourceNode, number>,
  request: Omit<MarkerRequest, 'root'>,
): MarkedFile {
  const markers = reader.markers({ ...request, root });
  const placed = [...ids].flatMap(([statement, id]) => {
    const code = markers.before(statement, id);
    return code === undefined ? [] : [{ statement, edit: inserting(statement.start, code) }];
  });
  return {
    text: applyEdits(root.source.text, [...markers.support, ...placed.map(({ edit }) => edit)]),
    marked: placed.map(({ statement }) => statement),
  };
}
