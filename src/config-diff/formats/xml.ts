import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { checkLimit, LIMITS, LimitError } from '../limits.ts';

export { XmlError } from '@rgrove/parse-xml';

function elementData(element: XmlElement, depth: number, keepsAttributes: boolean): unknown {
  checkLimit(LIMITS.dataDepth, depth);
  const children = element.children.filter((child) => child instanceof XmlElement);
  const attributes = Object.entries(element.attributes);
  const text = children.length === 0 ? element.text.trim() : undefined;
  if (text !== undefined && (attributes.length === 0 || (text !== '' && !keepsAttributes))) return text;

  const data: Record<string, unknown[]> = Object.create(null);
  const add = (name: string, value: unknown): void => {
    data[name] ??= [];
    data[name].push(value);
  };
  for (const [name, value] of attributes) add(name, value);
  if (text) add('#text', text);
  for (const child of children) add(child.name, elementData(child, depth + 1, keepsAttributes));
  return data;
}

/**
 * Returns the root element as data: `<a b="1"><c>2</c></a>` is `{ b: ['1'], c: ['2'] }`. An element with text is just
 * that text, unless it has attributes and `keepsAttributes` is set. The text is then under the key `#text`.
 */
export function parseRootElement(text: string, keepsAttributes = false): unknown {
  try {
    const { root } = parseXml(text, { ignoreUndefinedEntities: true });
    return root && elementData(root, 1, keepsAttributes);
  } catch (error) {
    // The parser has no limit of its own, and overflows the stack some thousands of levels down.
    if (error instanceof RangeError) throw new LimitError(LIMITS.dataDepth.reason);
    throw error;
  }
}
