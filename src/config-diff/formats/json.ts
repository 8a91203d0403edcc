import { getNodeValue } from 'jsonc-parser';
import { parseJsonc } from '../../model/jsonc.ts';
import { LIMITS, LimitError } from '../limits.ts';

/**
 * Reads JSON that may have comments and trailing commas. A tool fails loudly on a damaged file, so what can be read of
 * one is enough.
 */
export function parseCommentedJson(text: string): unknown {
  // The limit counts a key and its list as one level. `parseData` checks it exactly.
  const { root, isTooDeep } = parseJsonc(text, 2 * LIMITS.dataDepth.most);
  if (isTooDeep) throw new LimitError(LIMITS.dataDepth.reason);
  return root ? getNodeValue(root) : {};
}
