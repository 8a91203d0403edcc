// Whether a test now takes one of its names from another module, which may be a stand-in for the real one.
import { posix } from 'node:path';
import { kid } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Loss } from '../difference.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';

/** Frameworks that offer the same names, so that a move from one to another changes no test. */
const FRAMEWORK =
  /^(node:)?(test|vitest|@jest\/globals|bun:test|mocha|ava)$|^(org\.)?junit|^(unittest\.)?mock$|assertj|truth|^typing|^collections/;

function moduleOf(definition: Node): string {
  const written = kid(definition, 0).text.replace(/^node:/, '');
  const path = definition.at?.source.path ?? '';
  if (!written.startsWith('.')) return written;
  if (!path.endsWith('.py')) return posix.join(path, '..', written).replace(/(\/index)?(\.[cm]?[jt]sx?)?\/?$/, '');
  const relative = written.replace(/^\.+/, (dots) => '../'.repeat(dots.length));
  return posix.join(path, relative).replaceAll('/', '.');
}

export function redirected(old: TestTrace, now: TestTrace): Loss | undefined {
  for (const [name, was] of old.imports) {
    const is = now.imports.get(name);
    if (!is || kid(is, 0).hash === kid(was, 0).hash || was.at?.source.path.endsWith('.rs')) continue;
    const [from, to] = [moduleOf(was), moduleOf(is)];
    if (!from.endsWith(to) && !to.endsWith(from) && !(FRAMEWORK.test(from) && FRAMEWORK.test(to)))
      return { reason: 'import', before: was.at, after: is.at, unlessMoved: { module: from, name } };
  }
  return undefined;
}
