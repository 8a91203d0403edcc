import type { TestReaders } from '../test-reader.ts';
import { codeLinesOf, declaredIn, membersIn } from './declarations.ts';
import { namesIn, type SourceVersions } from './source-change.ts';

/** One version of a file of source code or settings. */
export interface Code {
  /** Without comments and strings. */
  readonly lines: readonly string[];
  readonly names: ReadonlySet<string>;
  /** The names, and the words of its strings and comments. */
  readonly words: ReadonlySet<string>;
  /** Its functions, types and constants, and those of them that stand at the top level. */
  readonly declared: ReadonlySet<string>;
  readonly topLevel: ReadonlySet<string>;
  /** What may be a field or a parameter. */
  readonly members: ReadonlySet<string>;
}

export interface ChangedFile {
  readonly path: string;
  readonly before: Code;
  readonly after: Code;
  readonly isSettings: boolean;
}

export async function readCode(readers: TestReaders, path: string, text: string): Promise<Code> {
  const forms = (await readers.readerFor(path))?.declarationLines ?? [];
  const lines = codeLinesOf(text);
  const unindented = lines.filter((line) => /^\S/.test(line));
  return {
    lines,
    names: namesIn(lines.join('\n')),
    words: namesIn(text),
    declared: declaredIn(lines, forms),
    topLevel: declaredIn(unindented, forms),
    members: membersIn(lines),
  };
}

export async function readChangedFile(readers: TestReaders, versions: SourceVersions): Promise<ChangedFile> {
  const { path, isSettings } = versions;
  const before = await readCode(readers, path, versions.before);
  return { path, isSettings, before, after: await readCode(readers, path, versions.after) };
}

/** Several files as one. */
export function joined(parts: readonly Code[]): Code {
  const all = (key: Exclude<keyof Code, 'lines'>): Set<string> => new Set(parts.flatMap((part) => [...part[key]]));
  return {
    lines: parts.flatMap(({ lines }) => lines),
    names: all('names'),
    words: all('words'),
    declared: all('declared'),
    topLevel: all('topLevel'),
    members: all('members'),
  };
}
