// An agent has run a test command itself. How that went is guessed from what its tool reports, which is good enough to
// choose a lesson. No verdict rests on it.
import { stripVTControlCharacters } from 'node:util';
import { type ActiveContract, tasksOf } from '../../model/contract.ts';
import { readGuardContext } from '../guard/context.ts';
import type { CommandResult } from '../protocol.ts';
import { currentSupervision } from '../supervised.ts';
import { keepsRecords, LESSON_REQUEST, noteFailure, takeTurnToAsk } from './ask.ts';
import type { Reader } from './memory.ts';

const QUOTED = /'[^']*'|"[^"]*"/g;
const GATE_CHECK = /agent-gate\S* check\b/;
const STATED_EXIT_CODE = /\b(?:exit code|exited with code):? [1-9]/i;
/** A pipe into `tail` hides the exit code, so the ways in which runners mark a failure count too. */
const FAILURE_MARK = /^\s*(?:not ok |(?:--- )?FAIL|[✖✗×] )|\b[1-9]\d* (?:failed|failing)\b|^[#ℹ] fail [1-9]/;
const ERROR_LINE = /error\b|exception\b|\bpanic|^E {2}|^\s*\d+\) /i;
/** Only the end of a longer output is read. */
const READ_CHARACTERS = 100_000;
const LINES_SEARCHED = 20;

function withoutQuotedText(line: string): string {
  return ` ${line
    .replace(QUOTED, "''")
    .replace(/[\s;&|()]+/g, ' ')
    .trim()} `;
}

/** A mention in quotes, as in a commit message, does not count. */
function runs(line: string, command: string): boolean {
  return withoutQuotedText(line).includes(withoutQuotedText(command));
}

function contractsTested(line: string, contracts: readonly ActiveContract[], isGateCheck: boolean): ActiveContract[] {
  return contracts.filter(({ contract }) => isGateCheck || contract.tasks.some(({ verify }) => runs(line, verify)));
}

export async function afterCommand(reader: Reader, root: string, result: CommandResult): Promise<string | undefined> {
  const context = await readGuardContext(root, currentSupervision());
  if (!context || !keepsRecords(root, context.policy)) return undefined;
  const { line, output } = result;
  const isGateCheck = GATE_CHECK.test(withoutQuotedText(line)) && !runs(line, '--static');
  const tested = contractsTested(line, context.contracts, isGateCheck);
  const { test } = context.policy;
  if (tested.length === 0 && !isGateCheck && !(test && runs(line, test))) return undefined;

  const names = tested.map(({ name }) => name);
  const lines = stripVTControlCharacters(output.slice(-READ_CHARACTERS)).split('\n');
  const marked = lines.filter((text) => FAILURE_MARK.test(text));
  const hasFailed = result.hasFailed || marked.length > 0 || STATED_EXIT_CODE.test(output);
  if (!hasFailed) return takeTurnToAsk(reader, names) ? `agent-gate: ${LESSON_REQUEST}` : undefined;
  // The gate also fails work that has not begun, or that strays from its scope.
  if (isGateCheck && !/\b(?:verify|vault)\.(?:failed|regressed)\b/.test(output)) return undefined;

  noteFailure(reader, names);
  const words = [...marked, ...lines.filter((text) => ERROR_LINE.test(text))].slice(0, LINES_SEARCHED);
  // Timings and counts differ from one run to the next.
  const key = marked.join('\n').replace(/[\d.]+/g, '') || line;
  const paths = tasksOf(tested).flatMap(({ scope }) => scope);
  return (await import('./offer.ts')).lessonsAtFailure(reader, root, [{ key, words, paths }]);
}
