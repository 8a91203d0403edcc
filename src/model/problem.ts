/** Something wrong in a file that a user wrote. */
export interface Problem {
  readonly line: number;
  readonly message: string;
  readonly remedy: string;
}

export type Parsed<T> = { readonly value: T; readonly problems?: undefined } | Unparsed;

export interface Unparsed {
  readonly value?: undefined;
  readonly problems: readonly Problem[];
}

/** The way to a value through keys and list positions. */
export type Pointer = readonly (string | number)[];

export function describeProblems(path: string, problems: readonly Problem[]): string {
  return problems.map(({ line, message, remedy }) => `${path}:${line}: ${message} ${remedy}`).join('\n');
}
