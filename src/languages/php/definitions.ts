// Functions and classes, with their attributes and annotations.

import { binding, block, call, classNode, fn, name, wrap } from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { field, fieldText, inner, type Lowering, type LoweringRule, ofType } from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { isNothing } from '../../syntax/query.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { withListedYields } from '../generators.ts';
import { annotationsIn, asAttribute } from './annotations.ts';

/** Attributes, and the modifiers that decide whether a test is collected. */
function marksOf(syntax: GrammarNode, lower: Lowering): Node[] {
  const attributes = ofType(field(syntax, 'attributes'), 'attribute_group').flatMap((group) => lower.children(group));
  const modifiers = ofType(syntax, 'visibility_modifier', 'abstract_modifier').map((one) => textOf(one).toLowerCase());
  return [...attributes, ...modifiers.filter((word) => word !== 'public').map(name)];
}

export const attribute: LoweringRule = (syntax, lower) =>
  asAttribute(call(inner(syntax, lower), lower.children(field(syntax, 'parameters'))));

export const parameter: LoweringRule = (syntax, lower) => {
  const [variable, fallback] = [lower.field(syntax, 'name'), lower.field(syntax, 'default_value')];
  if (syntax.type === 'variadic_parameter') return wrap('spread', variable);
  return isNothing(fallback) ? variable : binding('default', variable, fallback);
};

export const callable: LoweringRule = (syntax, lower) => {
  const written = lower.field(syntax, 'body');
  const body = syntax.type === 'arrow_function' ? wrap('return', written, written.at) : withListedYields(written);
  const byReference = lower.each(ofType(ofType(syntax, 'anonymous_function_use_clause')[0], 'by_ref'));
  const borrowed = byReference.length > 0 ? node('borrow', byReference) : NOTHING;
  const parameters = lower.children(field(syntax, 'parameters'));
  return fn(fieldText(syntax, 'name'), parameters, block([borrowed, body]), marksOf(syntax, lower));
};

export const definition: LoweringRule = (syntax, lower) => {
  const bases = lower.children(ofType(syntax, 'base_clause')[0]);
  const marks = syntax.type === 'trait_declaration' ? [name('trait')] : marksOf(syntax, lower);
  return classNode(fieldText(syntax, 'name'), bases, lower.field(syntax, 'body'), marks);
};

/** A property without a value declares nothing that a test could see. */
export const propertyDefinition: LoweringRule = (syntax, lower) => {
  const value = lower.field(syntax, 'default_value');
  return isNothing(value) ? NOTHING : binding('let', name(fieldText(syntax, 'name').replace('$', 'this.')), value);
};

function withAnnotations(item: Node, annotations: readonly Node[]): Node {
  if (annotations.length === 0 || (item.kind !== 'fn' && item.kind !== 'class')) return item;
  const marks = [...annotations, ...item.decorators];
  const marked =
    item.kind === 'fn'
      ? fn(item.name, item.parameters, item.body, marks)
      : classNode(item.name, item.bases, item.body, marks);
  return withSpan(marked, item.at);
}

/** A list of statements, in which a definition gets the annotations of the doc comment before it. */
export const documented: LoweringRule = (syntax, lower) => {
  const statements: Node[] = [];
  let comment: GrammarNode | undefined;
  for (const child of syntax.children.filter(({ named }) => named)) {
    if (child.type === 'comment') {
      if (textOf(child).startsWith('/**')) comment = child;
      continue;
    }
    statements.push(withAnnotations(lower.one(child), comment ? annotationsIn(comment) : []));
    comment = undefined;
  }
  return block(statements);
};
