import { languageOf } from '../../../src/languages/index.ts';
import { parseSource } from '../../../src/source-diff/source-tree.ts';

export async function treeOf(path, text) {
  return parseSource(await languageOf(path).sourceReader(), { path, text });
}
