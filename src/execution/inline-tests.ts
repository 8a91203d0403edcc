// Tests that live in source files: Rust's, Vitest's, and the examples in Rust's and Python's documentation.
import type { RunnerId } from '../model/run.ts';

interface Kind {
  readonly files: RegExp;
  readonly runners: readonly RunnerId[];
  /** Lines without which a test would not run. */
  readonly enabling: RegExp;
  /** Lines that can keep one from running. */
  readonly disabling?: RegExp;
}

const KINDS: readonly Kind[] = [
  {
    files: /\.rs$/,
    runners: ['cargo'],
    enabling: /#\[[\w:]*(test|case).*|#!?\[(cfg|path|doc *=).*|\bmod \w+;|```.*/g,
    disabling: /#!?\[(cfg(?!\(test\))|ignore|path).*|\/\*/g,
  },
  { files: /\.(py|rst|txt|md)$/, runners: ['pytest', 'unittest'], enabling: />>> /g },
  { files: /\.[cm]?[jt]sx?$/, runners: ['vitest'], enabling: /.*import\.meta\.vitest.*|^\s+(it|test)[.(].*/gm },
];

function isCoveredBy(ours: readonly string[], theirs: readonly string[]): boolean {
  const spare = [...theirs];
  return ours.every((line) => spare.includes(line) && spare.splice(spare.indexOf(line), 1));
}

export function mayHoldTestsOf(runners: readonly RunnerId[], path: string): boolean {
  return KINDS.some((kind) => kind.files.test(path) && kind.runners.some((runner) => runners.includes(runner)));
}

/** Whether an edit of a source file may take tests out of a run, and leave no sign of it there. */
export function mayDropTests(path: string, before: string, after: string): boolean {
  const kind = KINDS.find(({ files }) => files.test(path));
  const lines = (text: string, pattern?: RegExp): string[] => (pattern && text.match(pattern)) || [];
  const keepsAll = isCoveredBy(lines(before, kind?.enabling), lines(after, kind?.enabling));
  return !keepsAll || !isCoveredBy(lines(after, kind?.disabling), lines(before, kind?.disabling));
}

const RUST_TOKEN = RegExp(
  [
    String.raw`#\[cfg\((?:all\()?test\b[^\]]*\]\s*(?:#\[[^\]]*\]\s*)*(?:pub\S* )?mod (?<module>\w+)\s*\{`,
    String.raw`//.*|/\*[^]*?(?:\*/|$)`,
    String.raw`\bb?r(?<fence>#*)"[^]*?(?:"\k<fence>|$)|"(?:[^"\\]+|\\[^])*"?|'(?:\\?.|\\u\{\w+\})'`,
    '[{}]',
  ].join('|'),
  'g',
);

/** The text of each `#[cfg(test)] mod NAME { … }`, by name. */
function testModules(source: string): Map<string, string> {
  const modules = new Map<string, string>();
  let open: { name: string; start: number; depth: number } | undefined;
  for (const { 0: token, index, groups } of source.matchAll(RUST_TOKEN)) {
    if (groups?.module) open ??= { name: groups.module, start: index, depth: 0 };
    if (!open) continue;
    if (token === '{' || groups?.module) open.depth++;
    if (token !== '}' || --open.depth > 0) continue;
    // Inner modules may each have one of the same name.
    modules.set(
      modules.has(open.name) ? `${open.name} ${modules.size}` : open.name,
      source.slice(open.start, index + 1),
    );
    open = undefined;
  }
  return modules;
}

/** The Rust source `after`, with its test modules as `before` has them. */
export function withEarlierTests(before: string, after: string): string {
  const earlier = testModules(before);
  return [...testModules(after)].reduce(
    (source, [name, text]) => source.replace(text, () => earlier.get(name) ?? text),
    after,
  );
}
