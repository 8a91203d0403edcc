// PHPUnit's annotations and attributes. `@dataProvider rows` and `#[DataProvider('rows')]` become the same node.

import { call, list, member, name, not, pair, skip, string, wrap } from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { argumentsOf, calleeOf, firstArgumentOf, parametersOf } from '../../syntax/parts.ts';
import { lastName } from '../../syntax/query.ts';
import { spanOf, textOf } from '../../syntax/spans.ts';
import type { ClassNode, FunctionNode, Node, Span } from '../../syntax/tree.ts';
import type { Frame } from '../../test-diff/suite.ts';

const ANNOTATION =
  /@(test|dataProvider|testWith|depends|group|requires|before\w*|after\w*|expectedException)\b([^@]*)/g;
const REQUIREMENTS: ReadonlyMap<string, string> = new Map([
  ['PHP', 'RequiresPhp'],
  ['PHPUnit', 'RequiresPhpunit'],
  ['OS', 'RequiresOperatingSystem'],
  ['OSFAMILY', 'RequiresOperatingSystemFamily'],
  ['function', 'RequiresFunction'],
  ['extension', 'RequiresPhpExtension'],
]);
/** With these, settings can leave a test out, or another test decides whether it runs. */
const COMPARED = /^(Group|Depends\w*)$/;

/** An attribute that names a method gets that name as a name, and so is known to use the method. */
export function asAttribute(attribute: Node): Node {
  const [first = NOTHING, second = NOTHING] = argumentsOf(attribute);
  if (lastName(attribute) === 'DataProvider') return call(calleeOf(attribute), [name(first.text)]);
  return lastName(attribute) === 'DataProviderExternal'
    ? call(name('DataProvider'), [member(first, second.text)])
    : attribute;
}

function attributesFor(tag: string, lines: readonly string[]): Node[] {
  const [value = ''] = lines;
  const [kind = '', ...words] = value.split(/\s+/);
  if (tag === 'requires') return [call(name(REQUIREMENTS.get(kind) ?? 'Requires'), [string(words.join(' '))])];
  if (tag === 'testWith')
    return lines.filter((line) => line.startsWith('[')).map((row) => call(name('TestWithJson'), [string(row)]));
  const word = tag.charAt(0).toUpperCase() + tag.slice(1);
  const takesValue = ['dataProvider', 'depends', 'group', 'expectedException'].includes(tag);
  return [asAttribute(call(name(word), takesValue ? [string(kind.replace(/\(\)$/, ''))] : []))];
}

export function annotationsIn(comment: Span): Node[] {
  return [...textOf(comment).slice(0, -2).matchAll(ANNOTATION)].flatMap(([, tag = '', rest = '']) => {
    const lines = rest.split('\n').map((line) => line.replace(/^\s*\*/, '').trim());
    return attributesFor(tag, lines).map((attribute) => withSpan(attribute, spanOf(comment)));
  });
}

function fromJson(value: unknown): Node {
  if (Array.isArray(value)) return list(value.map(fromJson));
  if (typeof value === 'string') return string(value);
  if (typeof value !== 'object' || value === null)
    return node(typeof value === 'number' ? 'number' : 'constant', [], String(value));
  return node(
    'map',
    Object.entries(value).map(([key, item]) => pair(string(key), fromJson(item))),
  );
}

function rowInJson(json: Node): Node {
  try {
    return fromJson(JSON.parse(json.text));
  } catch {
    // PHPUnit rejects such a row. It is compared as text.
    return json;
  }
}

/** The row or rows that an attribute gives, or undefined if it is no source of rows. */
function rowsOf(attribute: Node): Node | undefined {
  const value = firstArgumentOf(attribute);
  const word = lastName(attribute);
  if (word === 'DataProvider') return wrap('spread', call(value, []));
  if (word === 'TestWithJson') return withSpan(rowInJson(value), attribute.at);
  return word === 'TestWith' ? value : undefined;
}

export function applyAttributes(own: Frame, definition: FunctionNode | ClassNode): void {
  for (const attribute of definition.decorators) {
    const word = lastName(attribute);
    const { at } = attribute;
    if (word.startsWith('Requires')) own.steps.push(skip('skipped', not(attribute), at));
    else if (word === 'ExpectedException')
      own.steps.push(call(name('expectException'), [name(firstArgumentOf(attribute).text.replace(/.*\\/, ''))], at));
    else if (COMPARED.test(word)) own.steps.push(wrap('mark', attribute, at));
  }
  const rows = definition.decorators.flatMap((attribute) => rowsOf(attribute) ?? []);
  if (rows.length > 0) own.tables.push({ pattern: list(parametersOf(definition)), rows: list(rows), spread: true });
}
