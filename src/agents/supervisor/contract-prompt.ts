// What the agent of an ordinary run is told: the contract, what is missing, and the lessons that bear on both.

import type { CheckContext } from '../../gate/judge/context.ts';
import { openHandoffs } from '../../gate/records/check.ts';
import { historyOf, termsLines } from '../briefing.ts';
import { failuresIn } from '../lessons/failures.ts';
import type { LessonMemory, Reader } from '../lessons/memory.ts';
import { lessonsAtFailure, markAsShown } from '../lessons/offer.ts';
import { describeMissing } from '../missing.ts';
import type { Prompt, PromptRequest } from './assignment.ts';
import { composePrompt } from './prompt.ts';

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
