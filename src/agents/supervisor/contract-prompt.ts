// What the agent of an ordinary run is told: the contract, what is missing, and the lessons that bear on both.
import type { CheckContext } from '../../gate/judge/context.ts';
import { openHandoffs } from '../../gate/records/check.ts';
import { type ActiveContract, tasksOf } from '../../model/contract.ts';
import type { Report } from '../../model/report.ts';
import { historyOf, termsLines } from '../briefing.ts';
import type { LessonMemory, Reader } from '../lessons/memory.ts';
import { type Failure, lessonsAtFailure, markAsShown } from '../lessons/offer.ts';
import { describeMissing, errorsIn } from '../missing.ts';
import type { Prompt, PromptRequest } from './assignment.ts';
import { composePrompt } from './prompt.ts';

const FAILED_COMMAND_RULES: readonly string[] = ['verify.failed', 'verify.regressed', 'vault.failed'];
/** A finding's output starts with the messages of the failed tests. */
const OUTPUT_SEARCHED = 600;

function failuresIn(report: Report, contracts: readonly ActiveContract[]): Failure[] {
  const failed = errorsIn(report).filter(({ rule }) => FAILED_COMMAND_RULES.includes(rule));
  return failed.map(({ rule, path, test, message, output = '', tasks = [] }) => {
    const own = tasksOf(contracts).filter(({ id }) => tasks.includes(id));
    return {
      key: JSON.stringify([rule, path, test ?? message]),
      words: [test ?? message, output.slice(0, OUTPUT_SEARCHED)],
      paths: [...(path === undefined ? [] : [path]), ...own.flatMap(({ scope }) => scope)],
    };
  });
}

/** The supervisor outlives the conversation, so what was shown in it needs no file. */
function newReader(): Reader {
  const memory: LessonMemory = {};
  return {
    memory,
    remember(changes) {
      Object.assign(memory, changes);
      return true;
    },
  };
}

/** `start` holds the contracts and the handoffs that the run began with. */
export function contractPrompts(start: CheckContext): (request: PromptRequest) => Promise<Prompt> {
  const { change, contracts } = start;
  const { root } = change.repository;
  let reader = newReader();
  const brief = async (): Promise<string[]> => {
    const history = await historyOf(root, contracts, await openHandoffs(change));
    reader = newReader();
    markAsShown(reader, history.lessons);
    return [...termsLines(start, true), ...history.lines];
  };
  return async ({ report, lastTurn, isNewConversation }) => {
    const briefing = isNewConversation ? await brief() : undefined;
    const lessons = await lessonsAtFailure(reader, root, failuresIn(report, contracts));
    const text = composePrompt(briefing, lastTurn, [describeMissing(report), lessons ?? '']);
    return { text, skills: reader.memory.skills ?? [] };
  };
}
