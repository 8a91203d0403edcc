// Looks up the value of a name or a property.

import { importing, member, name, string, UNDEFINED, UNSET, wrap } from '../../syntax/build.ts';
import { withHashOf, withSpan } from '../../syntax/create.ts';
import { firstArgumentOf, objectOf } from '../../syntax/parts.ts';
import { pick } from '../../syntax/patterns.ts';
import { dottedName, isNothing } from '../../syntax/query.ts';
import type { ImportNode, MemberNode, Node } from '../../syntax/tree.ts';
import { isContainer, isScalar } from '../../syntax/values.ts';
import { entryFor } from '../assertions/framework.ts';
import { GIVES_TYPE } from '../known-names.ts';
import type { Binding, Scope } from './scope.ts';
import type { TestTrace } from './test-trace.ts';
import { usageIn } from './usage.ts';

const OWN_CLASS = ['__class__', 'constructor'];

/** A value that is filled in later is not the literal that it starts as. */
export function asVariableIfChanged(key: string, value: Node, scope: Scope): Node {
  const isChanged = (isContainer(value) || isScalar(value)) && usageIn(scope.code).mutated.has(key);
  return isChanged || isNothing(value) ? wrap('variable', value, value.at) : value;
}

function libraryName({ module }: ImportNode, { file }: Scope): string | undefined {
  return entryFor(file.language.libraries, module);
}

function importedValue(trace: TestTrace, definition: ImportNode, scope: Scope): Node {
  const { module, importedName, localName } = definition;
  const library = libraryName(definition, scope);
  if (library) {
    const [first = '', ...rest] = `${library}.${importedName}`.split('.').filter(Boolean);
    return rest.reduce(member, name(first));
  }
  const helper = trace.library(scope.file, module, importedName || 'default');
  if (helper) return helper;
  trace.imports.set(importedName || localName, definition);
  return name(importedName || localName);
}

/** The definitions of a file or a suite are evaluated on first use. */
function valueOfBinding(trace: TestTrace, key: string, variable: Binding): Node {
  if (variable.evaluated) return variable.value;
  const { value: written, scope } = variable;
  // A definition that mentions itself sees a name.
  variable.evaluated = true;
  variable.value = name(key);
  if (written.kind === 'import') {
    variable.value = importedValue(trace, written, scope);
  } else if (written.kind !== 'class') {
    if (written.kind !== 'fn') trace.visited.add(written);
    const atDefinition = { guards: [], ineffective: undefined, statement: written };
    const value = trace.within(atDefinition, () => trace.resolve(written, scope));
    variable.value = asVariableIfChanged(key, value, scope);
  }
  return variable.value;
}

export function lookUpValue(trace: TestTrace, key: string, scope: Scope): Node | undefined {
  const variable = scope.find(key);
  return variable && valueOfBinding(trace, key, variable);
}

/** `self.a`, `this.a` and `t.context.a` are variables that hooks and tests share. */
export function sharedName(written: Node): string | undefined {
  if (written.kind !== 'member') return undefined;
  const { object, property } = written;
  // `type(self).a`, `self.__class__.a` and `this.constructor.a` are the class's `a`.
  const isOwnClass = object.kind === 'call' ? GIVES_TYPE.has(dottedName(object)) : OWN_CLASS.includes(object.text);
  const instance = object.kind === 'call' ? firstArgumentOf(object) : objectOf(object);
  if (isOwnClass && (instance.text === 'self' || instance.text === 'this')) return `${instance.text}.${property}`;
  if (object.kind === 'name') return `${object.text === 'cls' ? 'self' : object.text}.${property}`;
  return object.kind === 'member' && object.property === 'context' ? `this.${property}` : undefined;
}

/** The import that a name stands for. */
export function importOf(written: Node, scope: Scope): ImportNode | undefined {
  const definition = written.kind === 'name' ? scope.find(written.text)?.written : undefined;
  return definition?.kind === 'import' ? definition : undefined;
}

/** `object` is the value that the property `written` is looked up on. */
export function propertyValue(trace: TestTrace, written: MemberNode, object: Node, scope: Scope): Node {
  const { property } = written;
  const { language } = scope.file;
  const found = pick(object, string(property));
  const isUnknown = found.kind === 'member' && found.object === object;
  if (!isUnknown) return found;
  // A struct's field that a row leaves out has its zero value.
  if (object.kind === 'map' && trace.place.row?.hash === object.hash) return language.typed ? UNSET : UNDEFINED;

  // `shop.total` is the same as a `total` that is imported from the same module.
  const definition = importOf(written.object, scope);
  const isModule = definition?.importedName === '' && !libraryName(definition, scope);
  if (!isModule || !language.importsNames) return found;
  trace.imports.set(property, withSpan(importing(property, definition.module, property), definition.at));
  return withHashOf(found, name(property));
}
