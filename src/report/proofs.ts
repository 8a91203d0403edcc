import type { DoctorResult } from '../model/doctor-result.ts';
import { count } from '../model/text.ts';
import { oneLine, safeLines } from './plain.ts';
import type { Paint } from './text.ts';

const MARKS = { ok: ['green', '✓'], failed: ['red', '✗'], warning: ['yellow', '!'], skipped: ['dim', '·'] } as const;

export function formatProofs(proofs: readonly DoctorResult[], paint: Paint): string {
  const width = Math.max(...proofs.map(({ id }) => id.length));
  const margin = ' '.repeat(width + 4);
  const lines = proofs.flatMap((proof) => {
    const [colour, mark] = MARKS[proof.status];
    const [first, ...quoted] = safeLines(proof.message);
    return [
      `${paint(colour, `${mark} ${proof.id.padEnd(width)}`)}  ${first}`,
      ...quoted.map((line) => margin + paint('dim', `│ ${line}`)),
      ...(proof.status === 'ok' ? [] : [margin + oneLine(proof.remedy)]),
    ];
  });
  const total = (status: DoctorResult['status']): number => proofs.filter((proof) => proof.status === status).length;
  const tally = [
    `${total('ok')} proven`,
    total('failed') > 0 && `${total('failed')} failed`,
    total('warning') > 0 && count(total('warning'), 'warning'),
    total('skipped') > 0 && `${total('skipped')} not tried`,
  ];
  const verdict = total('failed') > 0 ? paint('red', 'FAIL') : paint('green', 'PASS');
  return `${lines.join('\n')}\n\n${verdict}  ${tally.filter(Boolean).join(', ')}\n`;
}
