import { canonical, isMapping } from '../../model/digest.ts';
import { GateError } from '../../model/error.ts';
import { describeProblems, type Pointer } from '../../model/problem.ts';
import { parseYaml } from '../../model/yaml.ts';
import type { Managed } from './managed.ts';
import { spliceIn, spliceOut } from './yaml-edit.ts';

interface Entry extends Pick<Managed, 'path' | 'purpose' | 'wanted'> {
  /** Where the entry is in the parsed file, or else where it goes. */
  place(data: unknown): Pointer;
  readonly value: unknown;
  /** Other values that the gate writes, or once wrote. */
  readonly variants?: readonly unknown[];
}

export function valueAt(data: unknown, pointer: Pointer): unknown {
  return pointer.reduce<unknown>(
    (node, step) => (isMapping(node) || Array.isArray(node) ? Reflect.get(node, step) : undefined),
    data,
  );
}

export function dataOf(path: string, text: string): unknown {
  const { value, problems } = parseYaml(text);
  if (!value) throw new GateError(describeProblems(path, problems));
  return value.data;
}

/** One value of ours in another tool's YAML or JSON settings. */
export function entry(file: Entry): Managed {
  const { path, place, value, variants = [] } = file;
  const found = (text: string): unknown => {
    const data = parseYaml(text).value?.data;
    return valueAt(data, place(data));
  };
  const isCurrent = (text: string): boolean => canonical(found(text)) === canonical(value);
  const remove = (text: string): string => spliceOut(text, place(dataOf(path, text)));
  return {
    ...file,
    standing(text) {
      const present = found(text);
      if (present === undefined) return 'absent';
      const isAsWritten = [value, ...variants].map(canonical).includes(canonical(present));
      // The gate writes no `#` into an entry, so one that would go with it starts a comment of the user's.
      const holdsComment = remove(text).split('#').length < text.split('#').length;
      return isAsWritten && !holdsComment ? 'intact' : 'edited';
    },
    install(current = '') {
      if (isCurrent(current)) return current;
      const text = found(current) === undefined ? current : remove(current);
      const pointer = place(dataOf(path, text));
      const result = spliceIn(text, pointer, value);
      if (isCurrent(result)) return result;
      throw new GateError(
        `${path} is laid out in a way that the gate cannot add to. Add this under ${pointer.join('.')} yourself, ` +
          `and run the command again:\n${JSON.stringify(value)}`,
      );
    },
    remove,
  };
}
