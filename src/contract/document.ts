import type { ValidateFunction } from 'ajv';
import { parseDuration } from '../model/duration.ts';
import { globProblem } from '../model/glob.ts';
import type { Parsed, Pointer, Problem } from '../model/problem.ts';
import { listOf, nameOf, refuseNewer, schemaProblems, withoutEmpty } from '../model/schema.ts';
import { parseYaml, type YamlDocument } from '../model/yaml.ts';

export type OneOrMany = string | string[] | undefined;

/** A file that fits its schema. Reading a value collects what else is wrong with it. */
export class Document<T> {
  readonly data: T;
  readonly lineOf: YamlDocument['lineOf'];
  readonly #problems: Problem[] = [];

  constructor(data: T, lineOf: YamlDocument['lineOf']) {
    this.data = data;
    this.lineOf = lineOf;
  }

  addProblem(pointer: Pointer, message: string, remedy: string): void {
    this.#problems.push({ line: this.lineOf(pointer), message, remedy });
  }

  patterns(pointer: Pointer, written: OneOrMany): readonly string[] {
    return listOf(written).filter((pattern, index) => {
      const problem = globProblem(pattern);
      if (problem) this.addProblem([...pointer, index], problem, `Correct it in ${nameOf(pointer)}.`);
      return !problem;
    });
  }

  duration(pointer: Pointer, written: string | number | undefined): number | undefined {
    const duration = written === undefined ? undefined : parseDuration(written);
    if (written !== undefined && duration === undefined) {
      this.addProblem(pointer, `"${written}" is not a duration of up to 24 days.`, 'Write it as 90s, 10m or 1h30m.');
    }
    return duration;
  }

  result<V>(value: V): Parsed<V> {
    return this.#problems.length > 0 ? { problems: this.#problems.sort((a, b) => a.line - b.line) } : { value };
  }
}

/** `listKey` is where a file that is only a list belongs. */
export function readDocument<T>(
  path: string,
  text: string,
  validate: ValidateFunction,
  listKey?: string,
): Parsed<Document<T>> {
  const { value: source, problems } = parseYaml(text);
  if (!source) return { problems };
  const bare = listKey !== undefined && Array.isArray(source.data);
  const data = withoutEmpty(bare ? { [listKey]: source.data } : (source.data ?? {}));
  const lineOf = (pointer: Pointer): number => source.lineOf(bare ? pointer.slice(1) : pointer);
  refuseNewer(path, data);
  const misfits = schemaProblems(validate, data, lineOf);
  return misfits.length > 0 ? { problems: misfits } : { value: new Document(data as T, lineOf) };
}
