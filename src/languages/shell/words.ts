// The words of a command as values. Quotes drop out, and `$total` and `${total}` are the same variable.

import type { ParsedScript, Word, WordPart } from 'unbash';
import { call, name, number, string } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import type { Node } from '../../syntax/tree.ts';
import { template } from '../../syntax/values.ts';

/** Gives the value of a command substitution. */
export type Substitute = (script: ParsedScript) => Node;

export const variable = (key: string): Node => name(`$${key}`);

/** A pattern's `*`, as opposed to a quoted one. */
export const WILDCARD = name('*');

function valueOfPart(part: WordPart, substitute: Substitute): Node {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return string(part.value);
    case 'Glob':
      return part.kind === 'star' ? WILDCARD : name(part.text);
    case 'DoubleQuoted':
    case 'LocaleString':
      return joined(part.parts, substitute);
    case 'SimpleExpansion':
      return name(part.text);
    case 'ParameterExpansion': {
      const value = variable(part.parameter);
      const rest = part.text.slice(2, -1).replace(part.parameter, '');
      const position = /^\[(\d{1,9})\]$/.exec(rest)?.[1];
      if (position) return node('index', [value, number(Number(position))]);
      return rest === '' ? value : call(name('expand'), [value, string(rest)]);
    }
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      return part.script ? substitute(part.script) : string(part.text);
    default:
      return call(name('expand'), [string(part.text.replace(/\s+/g, ''))]);
  }
}

export function joined(parts: readonly WordPart[], substitute: Substitute): Node {
  const value = template(parts.map((part) => valueOfPart(part, substitute)));
  return value.kind === 'template' && value.items.length === 1 ? (value.items[0] ?? value) : value;
}

export function valueOfWord(word: Word, substitute: Substitute): Node {
  const value = word.parts ? joined(word.parts, substitute) : string(word.value);
  return value.kind === 'string' && /^(0|-?[1-9]\d{0,14})$/.test(value.text) ? number(Number(value.text)) : value;
}
