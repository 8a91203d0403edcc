// What the text of a function or a file says about the use of its names.
import { dotted, kid, type Node } from '../syntax/node.ts';

interface Usage {
  readonly mentions: Map<string, number>;
  readonly mutated: Set<string>;
}

const MUTATOR =
  /^(push|append|add|addAll|insert|extend|set|put|update|pop|shift|unshift|splice|remove|clear|delete|sort|reverse|truncate|retain)$/;
const usages = new WeakMap<Node, Usage>();

export function usageIn(code: Node): Usage {
  const known = usages.get(code);
  if (known) return known;
  const usage: Usage = { mentions: new Map(), mutated: new Set() };
  const pending = [code];
  for (let item = pending.pop(); item; item = pending.pop()) {
    const first = kid(item, 0);
    if (item.kind === 'name') usage.mentions.set(item.text, (usage.mentions.get(item.text) ?? 0) + 1);
    else if (item.kind === 'member' && MUTATOR.test(item.text)) usage.mutated.add(dotted(first));
    else if (item.kind === 'assign' && /^(index|member)$/.test(first.kind)) usage.mutated.add(dotted(kid(first, 0)));
    else if (item.kind === 'unary' && item.text === '&') usage.mutated.add(dotted(first));
    if (item.kind !== 'export') for (const child of item.kids) pending.push(child);
  }
  usages.set(code, usage);
  return usage;
}
