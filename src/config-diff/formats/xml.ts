import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { checkLimit, LIMITS, LimitError } from '../limits.ts';

export { XmlError } from '@rgrove/parse-xml';

function dataOf(element: XmlElement, depth = 1): unknown {
  checkLimit(LIMITS.dataDepth, depth);
  const children = element.children.filter((child) => child instanceof XmlElement);
  const attributes = Object.entries(element.attributes);
  if (children.length === 0 && (attributes.length === 0 || element.text.trim() !== '')) return element.text.trim();
  const data: Record<string, unknown[]> = Object.create(null);
  for (const [name, value] of [
    ...attributes,
    ...children.map((child) => [child.name, dataOf(child, depth + 1)] as const),
  ]) {
    data[name] ??= [];
    data[name].push(value);
  }
  return data;
}

/** The root element as data: each attribute or child's name holds a list. */
export function parseMarkup(text: string): unknown {
  try {
    const { root } = parseXml(text, { ignoreUndefinedEntities: true });
    return root && dataOf(root);
  } catch (error) {
    // The parser has no limit of its own, and overflows the stack some thousands of levels down.
    throw error instanceof RangeError ? new LimitError(LIMITS.dataDepth.reason) : error;
  }
}
