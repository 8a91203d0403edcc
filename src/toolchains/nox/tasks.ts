// The `session.run(...)` calls of a noxfile, as far as their words are spelt out.

import { memoizedByName } from '../../config-diff/cache.ts';
import {
  type Call,
  type CallContext,
  enterFile,
  IGNORED,
  ignoringFailure,
  placeholderCall,
  UNREACHED,
} from '../../config-diff/commands/call.ts';
import { isSign, type Token, tokensOf } from '../../config-diff/formats/tokens.ts';
import { checkLimit, LIMITS } from '../../config-diff/limits.ts';
import { isDynamic, resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import type { TaskReader } from '../../config-diff/tools.ts';
import { groupBy } from '../../model/collections.ts';
import { isFlag, splitAtDashes } from '../../shell/words.ts';

/** A function at the top level, with its decorators. */
interface Definition {
  readonly name: string;
  readonly source: string;
}

const DEFINITION = /^((?:@.*\n(?:[ \t)].*\n)*)*)def (\w+)\(.*\n(?:[ \t)#].*\n|\n)*/gm;
/** A line of a function's own body, under no condition, that ends the session. */
const LEAVES = /^(?: {4}|\t)(?:return\b(?! *session\.run)|session\.skip\()/m;

function definitionsIn(noxfile: string): Definition[] {
  return [...`${noxfile}\n`.matchAll(DEFINITION)].map(([source, decorators = '', name = '']) => ({
    name: /\bname=["']([^"']+)/.exec(decorators)?.[1] ?? name,
    source,
  }));
}

/** The sessions after `-s`, without their Python versions and parameters. */
function typedSessions(args: readonly string[]): string[] {
  const start = args.findIndex((arg) => /^(-R?[se]|--sessions?)$/.test(arg));
  const after = start < 0 ? [] : args.slice(start + 1);
  const end = after.findIndex(isFlag);
  return (end < 0 ? after : after.slice(0, end)).map((name) => name.replace(/\(.*|-(\d|pypy|\$).*/, ''));
}

/** The tokens up to the bracket that closes the one before `start`. */
function bracketed(tokens: readonly Token[], start: number): Token[] {
  let end = start;
  for (let depth = 1; end < tokens.length; end++) {
    depth += Number(isSign(tokens[end], '(', '[')) - Number(isSign(tokens[end], ')', ']'));
    checkLimit(LIMITS.syntaxDepth, depth);
    if (depth === 0) break;
  }
  return tokens.slice(start, end);
}

/** The strings of the list that `tokens` first assign to `name`. */
function listNamed(tokens: readonly Token[], name: string): string[] {
  const at = tokens.findIndex(
    (token, index) => isSign(token, name) && isSign(tokens[index + 1], '=') && isSign(tokens[index + 2], '[', '('),
  );
  return at < 0 ? [] : bracketed(tokens, at + 3).flatMap(({ text, isString }) => (isString ? text : []));
}

function runCalls(source: string, context: CallContext, passed: readonly string[]): Call[] {
  const tokens = tokensOf('hash', source);
  return tokens.flatMap((token, at) => {
    if (!isSign(token, 'run') || !isSign(tokens[at - 1], '.') || !isSign(tokens[at + 1], '(')) return [];
    const args = bracketed(tokens, at + 2);
    const firstKeyword = args.findIndex((arg) => isSign(arg, '='));
    const words = (firstKeyword < 0 ? args : args.slice(0, firstKeyword)).flatMap((arg, index) => {
      if (arg.isString) return arg.text;
      if (arg.text === 'posargs') return passed;
      return isSign(args[index - 1], '*') ? listNamed(tokens, arg.text) : [];
    });
    return { ...ignoringFailure(context, args.some((arg) => isSign(arg, 'success_codes')) && IGNORED), words };
  });
}

function sessionCalls({ source }: Definition, context: CallContext, passed: readonly string[]): Call[] {
  const end = LEAVES.exec(source)?.index ?? source.length;
  return [
    ...runCalls(source.slice(0, end), context, passed),
    ...runCalls(source.slice(end), ignoringFailure(context, UNREACHED), passed),
  ];
}

/** `sessions`, and the functions that they call, directly or not. */
function withHelpers(sessions: readonly Definition[], byName: ReadonlyMap<string, Definition[]>): Definition[] {
  const reached = new Set(sessions);
  for (const { source } of reached) {
    for (const name of source.match(/(?<= )\w+(?=\()/g) ?? []) {
      for (const helper of byName.get(name) ?? []) reached.add(helper);
    }
  }
  return [...reached];
}

const noxfileAt = memoizedByName(async (project: Project, file: string) => {
  const text = (await project.text(file)) ?? '';
  checkLimit(LIMITS.parsedFile, text.length, [file]);
  const definitions = definitionsIn(text);
  const startsTests = definitions.some(({ source }) => /["'](pytest|unittest)["']/.test(source));
  return startsTests ? { definitions, byName: groupBy(definitions, ({ name }) => name) } : undefined;
});

export const noxSessions: TaskReader = async (project, call) => {
  const file = resolved(call.cwd, 'noxfile.py');
  const noxfile = await noxfileAt(project, file);
  if (!noxfile) return undefined;
  const { definitions, byName } = noxfile;
  const [own, passed] = splitAtDashes(call.words.slice(1));
  if (own.some((arg) => /^(--install-only|-l|--list(-sessions)?|--version)$/.test(arg))) return [];

  const typed = typedSessions(own);
  const isKnown = typed.length > 0 && !typed.some(isDynamic);
  const sessions = isKnown ? typed.flatMap((name) => byName.get(name) ?? []) : definitions;
  const context = enterFile(call, file);
  return [
    placeholderCall(context),
    ...withHelpers(sessions, byName).flatMap((one) => sessionCalls(one, context, passed)),
  ];
};
