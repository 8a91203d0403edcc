// Agents' JSON changes from one release to the next, so every field is read as if it might be missing.
import { isMapping } from '../model/digest.ts';
import type { Payload } from './protocol.ts';

export function objectIn(value: unknown): Payload {
  return isMapping(value) ? value : {};
}

export function textIn(...values: readonly unknown[]): string | undefined {
  return values.find((value) => typeof value === 'string');
}

export function amountIn(value: unknown): number | undefined {
  return typeof value === 'number' && value >= 0 ? value : undefined;
}

export function parseObject(text: string | undefined): Payload | undefined {
  try {
    const value: unknown = JSON.parse(text ?? '');
    return isMapping(value) ? value : undefined;
  } catch {
    // Callers say so where it matters: most lines of an agent's output are not JSON.
    return undefined;
  }
}
