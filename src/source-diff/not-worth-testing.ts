// The code that gets no mutants, because a surviving one would not make anybody write a test.
import { nameOf } from './definitions.ts';
import type { SourceReader } from './source-reader.ts';
import type { SourceNode } from './source-tree.ts';

const words = (...all: readonly string[]): ReadonlySet<string> => new Set(all);

/** A call is logging, or makes a message, if any word of the name that it calls is one of these. */
const LOGGING_WORDS = words(
  ...['log', 'logf', 'logger', 'logging', 'slog', 'console', 'debug', 'debugf', 'trace', 'tracing', 'tracer'],
  ...['warn', 'warnf', 'warning', 'warnings', 'info', 'infof', 'deprecate', 'deprecated', 'deprecation'],
  ...['print', 'println', 'printf', 'eprint', 'eprintln', 'dbg', 'metrics', 'telemetry'],
);
/** A call whose name ends in one of these affects only time, memory or clean-up, or checks an invariant. */
const HOUSEKEEPING_NAMES = words(
  ...['sleep', 'flush', 'close', 'lock', 'unlock', 'rlock', 'runlock', 'unref', 'cleartimeout', 'clearinterval'],
  ...['make', 'grow', 'reserve', 'with_capacity', 'ensurecapacity', 'shrink_to_fit', 'drop', 'super'],
  ...['assert', 'assert_eq', 'assert_ne', 'invariant', 'unreachable', 'panic', 'unimplemented', 'todo'],
  ...['require', 'import'],
);
/** Words in the name of a variable whose exact value is a matter of tuning, or of prose. */
const TUNING_WORDS = words(
  ...['timeout', 'delay', 'interval', 'capacity', 'buffer', 'ttl', 'backoff', 'version'],
  ...['message', 'msg', 'description', 'help', 'usage', 'doc', 'hint'],
);
/** Words in a condition that depends on the machine or the build, and not on the input. */
const ENVIRONMENT_WORDS = words(
  ...['debug', 'verbose', 'dev', 'platform', 'goos', 'windows', 'win', 'win32', 'darwin', 'cygwin'],
);
const MAKES_ERROR = /(Error|Errorf|Exception|Warning)$|^errors\.\w+$/;

function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/);
}

/** `a.b(c).d(e)` calls `a.b.d`. */
function calledName(call: SourceNode): string {
  const end = call.child('arguments')?.start ?? call.children.at(-1)?.start ?? call.end;
  const start = Math.max(call.start, end - 200);
  const written = call.source.text.slice(start, end).replace(/\([^()]*\)/g, '');
  return written.replace(/^new |\s|!$/g, '').replaceAll('::', '.');
}

export function makesError(node: SourceNode): boolean {
  return node.role === 'throw' || (node.role === 'call' && MAKES_ERROR.test(calledName(node)));
}

function isHousekeeping(call: SourceNode): boolean {
  const parts = calledName(call).split('.');
  const last = parts.at(-1) ?? '';
  if (HOUSEKEEPING_NAMES.has(last.toLowerCase()) || last.startsWith('debug_assert')) return true;
  // `Math.log` computes, and `user_info.get` only mentions one of the words.
  if (/^(math|np|numpy)$/i.test(parts[0] ?? '')) return false;
  const isLogger = (part: string): boolean => wordsOf(part).at(-1)?.startsWith('log') === true || part === 'console';
  const isLoggingName = (part: string): boolean => LOGGING_WORDS.has(wordsOf(part).find(Boolean) ?? '');
  return (
    parts.slice(0, -1).some((part) => isLogger(part) && wordsOf(part).some((word) => LOGGING_WORDS.has(word))) ||
    isLoggingName(last)
  );
}

/** Whether the node's line, or the one above it, tells a coverage tool to leave it out. */
function isExcludedFromCoverage({ source: { text }, start }: SourceNode, { coverageExclusion }: SourceReader): boolean {
  if (!coverageExclusion) return false;
  const lineStart = text.lastIndexOf('\n', start) + 1;
  const lineEnd = text.indexOf('\n', start);
  const above = text.slice(text.lastIndexOf('\n', lineStart - 2) + 1, lineStart);
  const isComment = /^\s*(\/[/*]|#)/.test(above);
  return coverageExclusion.test((isComment ? above : '') + text.slice(start, lineEnd < 0 ? undefined : lineEnd));
}

function onlyKeepsHouse(node: SourceNode, reader: SourceReader): boolean {
  if (isNotWorthTesting(node, reader)) return true;
  const isWrapper = node.role === 'block' || node.field === 'alternative';
  return isWrapper && node.children.length > 0 && node.children.every((child) => onlyKeepsHouse(child, reader));
}

function isHousekeepingBranch(conditional: SourceNode, reader: SourceReader): boolean {
  const condition = conditional.child('condition');
  if (condition && wordsOf(condition.text).some((word) => ENVIRONMENT_WORDS.has(word))) return true;
  const branches = conditional.children.filter(({ field }) => field === 'consequence' || field === 'alternative');
  return branches.length > 0 && branches.every((branch) => onlyKeepsHouse(branch, reader));
}

/** Whether the node, with all that is in it, gets no mutants. */
export function isNotWorthTesting(node: SourceNode, reader: SourceReader): boolean {
  const { role, parent, children } = node;
  if (role === 'inert' || role === 'macro' || role === 'attribute' || reader.isNotWorthTesting?.(node)) return true;
  if ((parent?.role === 'block' || role === 'function') && isExcludedFromCoverage(node, reader)) return true;
  if (role === 'call') return isHousekeeping(node);
  if (role === 'conditional') return isHousekeepingBranch(node, reader);
  if (role === 'binding' || role === 'declaration') {
    const value = node.child('value', 'right');
    const name = wordsOf(nameOf(node) ?? '');
    const isMaximum = name[0] === 'max' && !node.enclosing('function');
    const isTuning = isMaximum || TUNING_WORDS.has(name.at(-1) ?? '');
    return isTuning && value !== undefined && value.role !== 'function';
  }
  // A statement is as dull as its one expression, which may be awaited.
  const [only, second] = children;
  const isWrapper = role === 'effect' || node.type.startsWith('await');
  return isWrapper && only !== undefined && !second && isNotWorthTesting(only, reader);
}
