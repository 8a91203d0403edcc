// The events that concern a conversation as a whole: its start, its prompts, its compaction and its end.
import { locate } from '../git/repository.ts';
import { readGuardContext } from './guard/context.ts';
import type { Reader } from './lessons/memory.ts';
import type { Answer, HookEvent } from './protocol.ts';
import { openSession, type Session } from './session.ts';
import { currentSupervision } from './supervised.ts';

export interface Conversation {
  readonly id: string;
  /** The root of the agent's project, and git's folder for it. */
  readonly home: string;
  readonly gitDir: string;
  readonly reader: Reader;
}

type EventOf<Kind> = Extract<HookEvent, { kind: Kind }>;

/** The first working tree that holds the agent back has the word, else the first with something to say. */
export async function stop(event: EventOf<'stop'>, { id, home, reader }: Conversation): Promise<Answer | undefined> {
  // A supervisor judges each turn itself.
  if (currentSupervision()) return undefined;
  const [{ atStop }, { changedWorktrees }] = await Promise.all([import('./stop.ts'), import('./worktrees.ts')]);
  const main = await locate(home);
  const answers: Answer[] = [];
  for (const root of new Set([main.root, ...(await changedWorktrees(main.commonDir, id))])) {
    const session = openSession((await locate(root)).gitDir, id);
    const answer = await atStop(root, { session, reader, held: event.held, lastWords: event.lastWords });
    const place = root === main.root ? '' : `In the worktree ${root}:\n`;
    if (answer) answers.push({ ...answer, text: place + answer.text });
    if (answer?.kind === 'hold') return answers.at(-1);
  }
  return answers[0];
}

async function brief({ home, reader }: Conversation, session: Session): Promise<string | undefined> {
  const { briefing } = await import('./briefing.ts');
  const { text, contracts, tree } = await briefing(home, reader, currentSupervision());
  const { compacted, treeAtStart = tree } = session.memory;
  if (contracts.length > 0) session.remember({ compacted: false, unfinished: contracts, treeAtStart });
  else if (compacted) session.remember({ compacted: false });
  return text;
}

/** Under a contract, the briefing has already brought the lessons for its goal. */
async function atFirstPrompt(prompt: string | undefined, { home, reader }: Conversation): Promise<string | undefined> {
  if (!prompt?.trim() || reader.memory.hasPrompt || !reader.remember({ hasPrompt: true })) return undefined;
  const context = await readGuardContext(home, currentSupervision());
  if (context?.contracts.length) return undefined;
  return (await import('./lessons/offer.ts')).lessonsAtPrompt(reader, home, prompt);
}

async function lessonsFor(
  event: EventOf<'start' | 'prompt' | 'result'>,
  conversation: Conversation,
): Promise<string | undefined> {
  if (event.kind !== 'result') return atFirstPrompt(event.prompt, conversation);
  if (!event.command) return undefined;
  const { afterCommand } = await import('./lessons/after-command.ts');
  return afterCommand(conversation.reader, conversation.home, event.command);
}

export async function converse(
  event: EventOf<'start' | 'compact' | 'prompt' | 'result'>,
  conversation: Conversation,
): Promise<Answer | undefined> {
  const session = openSession(conversation.gitDir, conversation.id);
  if (event.kind === 'compact') {
    session.remember({ compacted: true });
    return undefined;
  }
  if (event.kind === 'start' && event.hasForgotten)
    conversation.reader.remember({ shown: [], occasions: [], hasPrompt: false });
  const briefing = event.kind === 'start' || session.memory.compacted ? await brief(conversation, session) : undefined;
  // Terms that cannot be read are reported at the start and before each tool, so lessons do not report them again.
  const lessons = await lessonsFor(event, conversation).catch(() => undefined);
  const text = [briefing, lessons].filter(Boolean).join('\n\n');
  return text === '' ? undefined : { kind: 'brief', text };
}
