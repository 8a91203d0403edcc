import { parseXml, XmlElement } from '@rgrove/parse-xml';

function dataOf(element: XmlElement): unknown {
  const children = element.children.filter((child) => child instanceof XmlElement);
  const attributes = Object.entries(element.attributes);
  if (children.length === 0 && (attributes.length === 0 || element.text.trim() !== '')) return element.text.trim();
  const data: Record<string, unknown[]> = Object.create(null);
  for (const [name, value] of [...attributes, ...children.map((child) => [child.name, dataOf(child)] as const)]) {
    data[name] ??= [];
    data[name].push(value);
  }
  return data;
}

/** The root element as data: each attribute or child's name holds a list. */
export function parseMarkup(text: string): unknown {
  const { root } = parseXml(text, { ignoreUndefinedEntities: true });
  return root && dataOf(root);
}
