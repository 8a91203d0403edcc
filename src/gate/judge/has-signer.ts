import type { Change } from '../../git/change.ts';
import { toText } from '../../model/decode.ts';
import { SIGNERS_FILE } from '../../model/layout.ts';
import { MEBIBYTE, TOO_LARGE } from '../../model/size.ts';

/** Whether the base lists anyone who may sign. It only chooses the advice: no verdict rests on it. */
export async function hasSigner({ authority }: Change): Promise<boolean> {
  const bytes = await authority.bytesUpTo(SIGNERS_FILE, MEBIBYTE);
  if (!bytes) return false;
  if (bytes === TOO_LARGE) return true;
  const lines = toText(bytes).split('\n');
  return lines.some((line) => line.trim() !== '' && !line.trim().startsWith('#'));
}
