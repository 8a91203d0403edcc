import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { checkLimit, LIMITS, LimitError } from '../limits.ts';

export { XmlError } from '@rgrove/parse-xml';

function elementData(element: XmlElement, depth: number): unknown {
  checkLimit(LIMITS.dataDepth, depth);
  const children = element.children.filter((child) => child instanceof XmlElement);
  const attributes = Object.entries(element.attributes);
  if (children.length === 0) {
    const text = element.text.trim();
    if (text !== '' || attributes.length === 0) return text;
  }

  const data: Record<string, unknown[]> = Object.create(null);
  const add = (name: string, value: unknown): void => {
    data[name] ??= [];
    data[name].push(value);
  };
  for (const [name, value] of attributes) add(name, value);
  for (const child of children) add(child.name, elementData(child, depth + 1));
  return data;
}

/** Returns the root element as data: `<a b="1"><c>2</c></a>` is `{ b: ['1'], c: ['2'] }`. */
export function parseRootElement(text: string): unknown {
  try {
    const { root } = parseXml(text, { ignoreUndefinedEntities: true });
    return root && elementData(root, 1);
  } catch (error) {
    // The parser has no limit of its own, and overflows the stack some thousands of levels down.
    if (error instanceof RangeError) throw new LimitError(LIMITS.dataDepth.reason);
    throw error;
  }
}
