// Lowers what a JavaScript file imports and exports, so that CommonJS and ES modules read alike.

import { binding, block, call, importing, member, name, pair, string } from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { assignment, field, fieldText, type LoweringRule, ofType } from '../../syntax/lower.ts';
import { calleeOf, entryKey, entryValue, firstArgumentOf, innerValueOf, isKind } from '../../syntax/parts.ts';
import { dottedName, isNothing } from '../../syntax/query.ts';
import { spanOf, textOf } from '../../syntax/spans.ts';
import type { Node, PairNode } from '../../syntax/tree.ts';

/** `module.exports` as a whole, or one name in it. */
const EXPORT_TARGET = /^(?:(module\.exports)|(?:module\.)?exports\.(\w+))$/;

/** `require('m')`, `require('m').a` and `await import('m')` as imports. */
function required(target: Node, value: Node): Node | undefined {
  const loading = isKind(value, 'await', 'member') ? innerValueOf(value) : value;
  const module = firstArgumentOf(loading);
  if (!['require', 'import'].includes(calleeOf(loading).text) || module.kind !== 'string') return undefined;
  const property = value.kind === 'member' ? value.property : '';
  if (target.kind === 'name') return importing(target.text, module.text, property);
  if (target.kind !== 'map' || property) return undefined;
  if (target.items.some((entry) => entryValue(entry).kind !== 'name')) return undefined;
  const imported = target.items.map((entry) => importing(entryValue(entry).text, module.text, entryKey(entry).text));
  return block(imported.map((item) => withSpan(item, value.at)));
}

/** The names that files usually give to the modules for assertions, whatever name a file imports them under. */
export const LIBRARIES: Readonly<Record<string, string>> = {
  assert: 'assert',
  'node:assert': 'assert',
  'assert/strict': 'assert.strict',
  'node:assert/strict': 'assert.strict',
  'power-assert': 'assert',
  chai: 'chai',
};
const USUAL_NAMES: ReadonlyMap<string, string> = new Map([...Object.entries(LIBRARIES), ['node:test', 'test']]);

/** `assert.equal` for the callee `require('node:assert').equal`. Any other callee stays as it is. */
export function withoutInlineRequire(callee: Node): Node {
  const loading = callee.kind === 'member' ? callee.object : callee;
  const usual = calleeOf(loading).text === 'require' ? USUAL_NAMES.get(firstArgumentOf(loading).text) : undefined;
  if (!usual) return callee;
  const [first = '', ...rest] = usual.split('.');
  const library = rest.reduce(member, name(first));
  return callee.kind === 'member' ? member(library, callee.property) : library;
}

export const declarator: LoweringRule = (syntax, lower) => {
  const [target, value] = [lower.field(syntax, 'name'), lower.field(syntax, 'value')];
  return required(target, value) ?? node('let', [target, value]);
};

export const imports: LoweringRule = (syntax, lower) => {
  const [clause] = ofType(syntax, 'import_clause', 'import_require_clause');
  const source = lower.one(field(syntax, 'source') ?? field(clause, 'source'));
  if (!clause) return call(name('require'), [source]);
  if (ofType(syntax, 'type').length > 0) return NOTHING;
  const whole = [clause, ...ofType(clause, 'namespace_import')].flatMap((part) => ofType(part, 'identifier'));
  const named = ofType(ofType(clause, 'named_imports')[0], 'import_specifier');
  const at = spanOf(syntax);
  return block(
    [
      ...whole.map((local) => importing(textOf(local), source.text, '')),
      ...named.map((item) =>
        importing(fieldText(item, 'alias') || fieldText(item, 'name'), source.text, fieldText(item, 'name')),
      ),
    ].map((item) => withSpan(item, at)),
  );
};

export const exported: LoweringRule = (syntax, lower) => {
  const declared = lower.field(syntax, 'declaration');
  const value = lower.field(syntax, 'value');
  const names = block([declared]).children.map((item) => name(item.kind === 'let' ? item.target.text : item.text));
  const listed = ofType(ofType(syntax, 'export_clause')[0], 'export_specifier').map((item) =>
    lower.field(item, 'name'),
  );
  const main = isNothing(value) ? NOTHING : node('let', [name('default'), value], '', value.at);
  return block([declared, main, node('export', [...names, ...listed, ...(isNothing(value) ? [] : [name('default')])])]);
};

/** What CommonJS exports is declared, as `export` would declare it. */
export const assigned: LoweringRule = (syntax, lower) => {
  const statement = assignment(syntax, lower);
  if (statement.kind !== 'assign') return statement;
  const [, whole, key = 'default'] = EXPORT_TARGET.exec(dottedName(statement.target)) ?? [];
  if (!whole && key === 'default') return statement;
  const { value } = statement;
  const entries = whole && value.kind === 'map' ? value.items : [pair(string(key), value)];
  // In `{ total }`, the name is declared already.
  const isNew = (entry: PairNode): boolean => entry.value.kind === 'fn' || entry.value.text !== entry.key.text;
  const added = entries.filter((entry) => entry.kind === 'pair').filter(isNew);
  const declarations = added.map((entry) => binding('let', name(entry.key.text), entry.value));
  const names = entries.map((entry) => name(entryKey(entry).text));
  return block([...declarations, node('export', names)]);
};
