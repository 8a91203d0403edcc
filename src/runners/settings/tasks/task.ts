import type { Call } from '../commands/call.ts';
import type { Project } from '../project.ts';

/** Gives the commands that a task runner would run for `call`; nothing if its definition of the task is not known. */
export type TaskReader = (project: Project, call: Call) => Promise<Call[] | undefined>;

/** Takes the flags that match `flag` out of `args`, with their values. */
export function takeFlag(args: readonly string[], flag: RegExp): { values: string[]; rest: string[] } {
  const values: string[] = [];
  const rest: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const [name = '', ...attached] = (args[at] ?? '').split('=');
    if (flag.test(name)) values.push(attached.length > 0 ? attached.join('=') : (args[++at] ?? ''));
    else rest.push(args[at] ?? '');
  }
  return { values, rest };
}

/** The arguments before `--`, and those after it. */
export function splitAtDashes(args: readonly string[]): [string[], string[]] {
  const at = args.indexOf('--');
  return at < 0 ? [[...args], []] : [args.slice(0, at), args.slice(at + 1)];
}
