import type { Judgement } from './judge.ts';

/** Writes an Experience from a real verdict, and returns its path. */
export async function recordVerdict(_judgement: Judgement): Promise<string> {
  return '';
}
