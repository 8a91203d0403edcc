// Lowers what a JavaScript file imports and exports, so that CommonJS and ES modules read alike.

import { block, call, importing, name, pair, string } from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { assignment, field, fieldText, type LoweringRule, ofType } from '../../syntax/lower.ts';
import { dottedName, isNothing, kid } from '../../syntax/query.ts';
import { spanOf, textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';

/** `require('m')`, `require('m').a` and `await import('m')` as imports. */
function required(target: Node, value: Node): Node | undefined {
  const loaded = value.kind === 'await' || value.kind === 'member' ? kid(value, 0) : value;
  if (loaded.kind !== 'call' || !/^(require|import)$/.test(kid(loaded, 0).text) || kid(loaded, 1).kind !== 'string')
    return undefined;
  const [module, part] = [kid(loaded, 1).text, value.kind === 'member' ? value.text : ''];
  if (target.kind === 'name') return importing(target.text, module, part);
  if (target.kind !== 'map' || part || target.children.some((entry) => kid(entry, 1).kind !== 'name')) return undefined;
  return block(
    target.children.map((entry) => withSpan(importing(kid(entry, 1).text, module, kid(entry, 0).text), value.at)),
  );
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
  const names = block([declared]).children.map((item) => name(item.kind === 'let' ? kid(item, 0).text : item.text));
  const listed = ofType(ofType(syntax, 'export_clause')[0], 'export_specifier').map((item) =>
    lower.field(item, 'name'),
  );
  const main = isNothing(value) ? NOTHING : node('let', [name('default'), value], '', value.at);
  return block([declared, main, node('export', [...names, ...listed, ...(isNothing(value) ? [] : [name('default')])])]);
};

/** What CommonJS exports is declared, as `export` would declare it. */
export const assigned: LoweringRule = (syntax, lower) => {
  const statement = assignment(syntax, lower);
  const [, whole, key = 'default'] =
    /^(?:(module\.exports)|(?:module\.)?exports\.(\w+))$/.exec(dottedName(kid(statement, 0))) ?? [];
  if (!whole && key === 'default') return statement;
  const value = kid(statement, 1);
  const entries = whole && value.kind === 'map' ? value.children : [pair(string(key), value)];
  const fresh = entries.filter(
    (entry) => (entry.kind === 'pair' && kid(entry, 1).text !== kid(entry, 0).text) || kid(entry, 1).kind === 'fn',
  );
  const declarations = fresh.map((entry) => node('let', [name(kid(entry, 0).text), kid(entry, 1)]));
  return block([
    ...declarations,
    node(
      'export',
      entries.map((entry) => name(kid(entry, 0).text)),
    ),
  ]);
};
