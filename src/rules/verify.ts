import type { Constraint, Task } from '../model/contract.ts';
import { formatDuration } from '../model/duration.ts';
import { HAND_OFF, type Observation } from '../model/finding.ts';
import { few, lastLines } from '../model/text.ts';

export interface Ending {
  readonly command: string;
  readonly exitCode: number | null;
  readonly timedOut: boolean;
  readonly durationMs: number;
  readonly output: string;
}

function howItEnded({ command, exitCode, timedOut, durationMs }: Ending): string {
  if (timedOut) return `\`${command}\` timed out after ${formatDuration(durationMs)}`;
  return `\`${command}\` ${exitCode === null ? 'was killed' : `exited with code ${exitCode}`}`;
}

export function verifyFailed(ending: Ending, tasks: readonly Task[]): Observation {
  const whose =
    tasks.length > 0 ? `, so ${few(tasks.map(({ id }) => id))} ${tasks.length > 1 ? 'are' : 'is'} not done` : '';
  return {
    rule: 'verify.failed',
    tasks,
    message: `${howItEnded(ending)}${whose}.`,
    remedy: `Fix the code until it passes. If that cannot be done, ${HAND_OFF}.`,
    output: lastLines(ending.output),
  };
}

export function constraintFailed(ending: Ending, { id, desc, blocking, line }: Constraint, path: string): Observation {
  return {
    rule: 'constraint.failed',
    path,
    line,
    advisory: !blocking,
    message: `Constraint ${id}${desc ? ` (${desc})` : ''} is not met: ${howItEnded(ending)}.`,
    remedy: 'Change the work until that command passes.',
    output: lastLines(ending.output),
  };
}
