// Turns the failed commands of a report into something to search the lessons for.
import { type ActiveContract, tasksOf } from '../../model/contract.ts';
import type { Report } from '../../model/report.ts';
import type { Failure } from './offer.ts';

const FAILED_COMMAND_RULES: readonly string[] = ['verify.failed', 'verify.regressed', 'vault.failed'];
/** A finding's output starts with the messages of the failed tests. */
const OUTPUT_SEARCHED = 600;

export function failuresIn({ findings }: Report, contracts: readonly ActiveContract[]): Failure[] {
  const failed = findings.filter(({ rule, level }) => level === 'error' && FAILED_COMMAND_RULES.includes(rule));
  return failed.map(({ rule, path, test, message, output = '', tasks = [] }) => {
    const own = tasksOf(contracts).filter(({ id }) => tasks.includes(id));
    return {
      key: JSON.stringify([rule, path, test ?? message]),
      words: [test ?? message, output.slice(0, OUTPUT_SEARCHED)],
      paths: [...(path === undefined ? [] : [path]), ...own.flatMap(({ scope }) => scope)],
    };
  });
}
