// Looks up the value of a name or a property.

import { importing, member, name, string, UNDEFINED, UNSET } from '../../syntax/build.ts';
import { node, withHashOf, withSpan } from '../../syntax/create.ts';
import { isNothing, kid } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isContainer, isScalar } from '../../syntax/values.ts';
import { pick } from '../suite.ts';
import type { Binding, Scope } from './scope.ts';
import type { TestTrace } from './test-trace.ts';
import { usageIn } from './usage.ts';

/** A value that is filled in later is not the literal that it starts as. */
export function held(key: string, value: Node, scope: Scope): Node {
  const isChanged = (isContainer(value) || isScalar(value)) && usageIn(scope.code).mutated.has(key);
  return isChanged || isNothing(value) ? node('variable', [value], '', value.at) : value;
}

function libraryName(definition: Node, { file }: Scope): string | undefined {
  const { libraries = {} } = file.language;
  const module = kid(definition, 0).text.replace(/^node:/, '');
  return Object.hasOwn(libraries, module) ? libraries[module] : undefined;
}

function imported(run: TestTrace, definition: Node, scope: Scope): Node {
  const [module, part] = [kid(definition, 0).text, kid(definition, 1).text];
  const library = libraryName(definition, scope);
  if (library) {
    const [first = '', ...rest] = `${library}.${part}`.split('.').filter(Boolean);
    return rest.reduce(member, name(first));
  }
  const helper = run.library(scope.file, module, part || 'default');
  if (!helper) run.imports.set(part || definition.text, definition);
  return helper ?? name(part || definition.text);
}

/** The definitions of a file or a suite are evaluated on first use. */
function valueOfBinding(run: TestTrace, key: string, binding: Binding): Node {
  if (binding.evaluated) return binding.value;
  const { value: written, scope } = binding;
  // A definition that mentions itself sees a name.
  binding.evaluated = true;
  binding.value = name(key);
  if (written.kind === 'import') binding.value = imported(run, written, scope);
  else if (written.kind !== 'class') {
    if (written.kind !== 'fn') run.visited.add(written);
    const value = run.within({ guards: [], ineffective: undefined, statement: written }, () =>
      run.resolve(written, scope),
    );
    binding.value = held(key, value, scope);
  }
  return binding.value;
}

export function lookUpValue(run: TestTrace, key: string, scope: Scope): Node | undefined {
  const binding = scope.find(key);
  return binding && valueOfBinding(run, key, binding);
}

/** `self.a`, `this.a` and `t.context.a` are variables that hooks and tests share. */
export function sharedName(written: Node): string | undefined {
  if (written.kind !== 'member') return undefined;
  const owner = kid(written, 0);
  if (owner.kind === 'name') return `${owner.text === 'cls' ? 'self' : owner.text}.${written.text}`;
  return owner.kind === 'member' && owner.text === 'context' ? `this.${written.text}` : undefined;
}

/** The import that a name stands for. */
export function importOf(written: Node, scope: Scope): Node | undefined {
  const definition = written.kind === 'name' ? scope.find(written.text)?.written : undefined;
  return definition?.kind === 'import' ? definition : undefined;
}

/** `written` is a property, and `object` the value that it is looked up on. */
export function propertyValue(run: TestTrace, written: Node, object: Node, scope: Scope): Node {
  const key = written.text;
  const found = pick(object, string(key));
  const isOpaque = found.kind === 'member' && kid(found, 0) === object;
  // A struct's field that a row leaves out has its zero value.
  if (isOpaque && object.kind === 'map' && run.place.row?.hash === object.hash)
    return scope.file.language.typed ? UNSET : UNDEFINED;

  // `shop.total` is the same as a `total` that is imported from the same module.
  const definition = importOf(kid(written, 0), scope);
  const isModule = definition && kid(definition, 1).text === '' && !libraryName(definition, scope);
  if (!isOpaque || !isModule || !scope.file.language.importsNames) return found;
  run.imports.set(key, withSpan(importing(key, kid(definition, 0).text, key), definition.at));
  return withHashOf(found, name(key));
}
