// Bats adds `@test "title" {` to the shell, and its libraries read what `run` has left in variables.

import { binding, block, call, member, name, not, number, op, string, wrap } from '../../syntax/build.ts';
import { NOTHING } from '../../syntax/create.ts';
import type { Node } from '../../syntax/tree.ts';
import { variable } from './words.ts';

const TEST_HEADER = /^([ \t]*)(@test[ \t]+.*\S)(?=[ \t]+\{)/gm;
const [STATUS, OUTPUT, LINES] = [variable('status'), variable('output'), variable('lines')];

/** Each `@test "title"` becomes the head of a function, of the same length. The source still has the title there. */
export function withTestsAsFunctions(text: string): string {
  return text.replace(
    TEST_HEADER,
    (_, margin: string, header: string) => `${margin}${'t'.repeat(header.length - 2)}()`,
  );
}

export function titleOfTest(header: string): string | undefined {
  const [, title] = /^@test\s+(.*)/.exec(header) ?? [];
  return title?.replace(/^(["'])(.*)\1$/, '$2');
}

/** `run -1 cart add` runs the command, sets `$status` and `$output`, and expects the status 1. */
export function run(args: readonly Node[], asCommand: (words: readonly Node[]) => Node): Node {
  const start = args.findIndex(({ text }) => !/^(-|!$)/.test(text));
  const flags = args.slice(0, Math.max(start, 0));
  const result = name('(result)');
  const expectations = flags.flatMap(({ text }) => {
    if (text === '!') return op('!=', STATUS, number(0));
    return /^-\d+$/.test(text) ? op('==', STATUS, number(Number(text.slice(1)))) : [];
  });
  return block([
    binding('assign', result, call(name('run'), [asCommand(args.slice(flags.length))])),
    call(name('ran'), [result]),
    ...[STATUS, OUTPUT, LINES].map((target) => binding('assign', target, member(result, target.text))),
    ...expectations.map((condition) => call(name(HOLDS), [condition])),
  ]);
}

/** The name of the call that asserts a condition. No command can have it. */
export const HOLDS = '(holds)';

function aboutText(subject: Node, args: readonly Node[]): Node {
  const has = (...flags: readonly string[]): boolean =>
    args.some(({ kind, text }) => kind === 'string' && flags.includes(text));
  const expected = args.findLast(({ kind, text }) => kind !== 'string' || !/^-(-\w*|[pen])?$/.test(text));
  if (!expected) return op('!=', subject, string(''));
  if (has('-p', '--partial')) return call(member(subject, 'contains'), [expected]);
  return op(has('-e', '--regexp') ? 'case' : '==', subject, expected);
}

function aboutLine(args: readonly Node[]): Node {
  const flagAt = args.findIndex(({ text }) => text === '-n' || text === '--index');
  const position =
    flagAt >= 0 ? args[flagAt + 1] : args.length === 2 && args[0]?.kind === 'number' ? args[0] : undefined;
  const rest = args.filter((arg) => arg !== position);
  if (position) return aboutText(call(name('expand'), [LINES, string(`[${position.text}]`)]), rest);
  return rest.length === 1
    ? call(member(OUTPUT, 'contains'), [wrap('element', rest[0] ?? NOTHING)])
    : aboutText(OUTPUT, rest);
}

/** The conditions that a function of bats-assert asserts. Undefined for any other command. */
export function conditionsOfAssertion(command: string, args: readonly Node[]): Node[] | undefined {
  const [first] = args;
  const output = first ? [op('==', OUTPUT, first)] : [];
  switch (command) {
    case 'assert_success':
      return [op('==', STATUS, number(0)), ...output];
    case 'assert_failure':
      return first?.kind === 'number' ? [op('==', STATUS, first)] : [op('!=', STATUS, number(0)), ...output];
    case 'assert_output':
      return [aboutText(OUTPUT, args)];
    case 'refute_output':
      return [not(aboutText(OUTPUT, args))];
    case 'assert_line':
      return [aboutLine(args)];
    case 'refute_line':
      return [not(aboutLine(args))];
    default:
      return undefined;
  }
}
