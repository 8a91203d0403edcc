/** A value from another module, such as `js.configs.recommended`. */
export class Imported {
  readonly module: string;
  readonly keys: readonly string[];

  constructor(module: string, keys: readonly string[] = []) {
    this.module = module;
    this.keys = keys;
  }
}

/** The key under which an object keeps the imported values that are spread into it. */
export const SPREAD = '...';
