// Whether a test now takes one of its names from another module, which may be a stand-in for the real one.

import type { ImportNode } from '../../syntax/tree.ts';
import type { Loss } from '../difference.ts';
import type { TestTrace } from '../interpreter/test-trace.ts';

export function changedImport(old: TestTrace, now: TestTrace): Loss | undefined {
  const rules = old.shared.file.language.imports;
  if (!rules) return undefined;
  const moduleOf = ({ module, at }: ImportNode): string => rules.resolve?.(module, at?.source.path ?? '') ?? module;
  for (const [name, was] of old.imports) {
    const is = now.imports.get(name);
    if (!is || is.module === was.module) continue;
    const from = moduleOf(was);
    const to = moduleOf(is);
    const isSameModule = from.endsWith(to) || to.endsWith(from);
    const isInterchangeable = rules.interchangeable?.test(from) && rules.interchangeable.test(to);
    if (!isSameModule && !isInterchangeable) {
      return { reason: 'import', before: was.at, after: is.at, oldImport: { module: from, name } };
    }
  }
  return undefined;
}
