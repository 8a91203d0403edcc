// Decides whether an agent may stop.

import { judge } from '../gate/judge/judge.ts';
import { type Requirements, readRequirements } from '../gate/judge/requirements.ts';
import { isHandedOff } from '../gate/records/check.ts';
import { type Change, readChange } from '../git/change.ts';
import { withRepository } from '../git/repository.ts';
import { digestOf } from '../model/digest.ts';
import { messageOf } from '../model/error.ts';
import type { Report } from '../model/report.ts';
import { listSome } from '../model/text.ts';
import { applyPolicy, grade } from '../rules/levels.ts';
import { type Stopping, withRecords } from './lessons/at-stop.ts';
import { describeFindings, describeMissing, errorsIn } from './missing.ts';
import type { Answer } from './protocol.ts';
import type { Session } from './session.ts';
import { judgeAtStop } from './stop-verdict.ts';
import { WAY_OUT } from './way-out.ts';

/** Stops that are held back in a row: on one tree, and in all. Claude Code itself gives up after 8. */
const MAX_REPEATS = 3;
const MAX_HOLDS = 6;
/** Past this, the oldest finding is forgotten, and at worst mentioned a second time. */
const MAX_MENTIONED = 1000;

const notice = (text: string): Answer => ({ kind: 'notice', text: `agent-gate: ${text}` });

/** Holds the agent back, unless it has already heard every one of `topics`. */
function mentionOnce(session: Session, held: boolean, topics: readonly string[], text: string): Answer | undefined {
  const { mentioned = [] } = session.memory;
  const fresh = topics.map((topic) => digestOf(topic).slice(0, 12)).filter((topic) => !mentioned.includes(topic));
  if (fresh.length === 0) return undefined;
  const stored = session.remember({ mentioned: [...mentioned.slice(-MAX_MENTIONED), ...fresh] });
  // An agent that answers a mention with new findings would otherwise be held again and again.
  return held ? (stored ? notice(text) : undefined) : { kind: 'hold', text: `agent-gate: ${text}` };
}

async function withoutContract(
  change: Change,
  requirements: Requirements,
  session: Session,
  held: boolean,
): Promise<Answer | undefined> {
  const { report } = await judge(change, {
    cwd: change.repository.root,
    checkMode: 'static',
    hook: true,
    requirements,
  });
  const findings = report.findings.filter(({ level }) => level !== 'warning');
  const text = [
    'this change will not pass without a person.',
    ...describeFindings(findings),
    'Undo what was not meant. Tell the user about the rest, and stop.',
  ].join('\n');
  const topics = findings.map(({ rule, path, test }) => `${rule} ${path} ${test}`);
  return mentionOnce(session, held, topics, text);
}

/** A stash, a reset, another branch or a moved base would otherwise end the work without a word. */
function contractGone(session: Session): Answer | undefined {
  const { unfinished = [] } = session.memory;
  if (unfinished.length === 0 || !session.remember({ unfinished: [] })) return undefined;
  const text =
    `agent-gate: contract ${listSome(unfinished.map((name) => `"${name}"`))} no longer governs this working tree, and was ` +
    'not seen done. Unless the user asked for that, go back to its branch or bring its files back, and finish the work.';
  return { kind: 'hold', text };
}

/** Why nothing can be judged yet, where every contract still waits for a person to freeze it. */
function awaitsFreezing({ resolvedContracts, policy }: Requirements): string | undefined {
  const drafts = resolvedContracts
    .filter(({ files }) => files.length > 0)
    .map(({ observations }) =>
      applyPolicy(grade(observations, []), policy).find(
        ({ rule, level }) => rule === 'contract.unfrozen' && level === 'error',
      ),
    );
  const [first] = drafts;
  return first && drafts.every(Boolean) ? `${first.message} ${first.remedy}` : undefined;
}

function holdBack(report: Report, tree: string, session: Session, held: boolean): Answer {
  const { memory } = session;
  const holds = memory.holds ?? 0;
  const repeats = memory.tree === tree ? (memory.repeats ?? 0) : 0;
  const gaveUp = notice(`the agent stopped, and the contract is not done. ${report.next}`);
  if (repeats >= MAX_REPEATS || holds >= MAX_HOLDS) {
    // Until the tree changes, the person can talk to the agent in peace.
    session.remember({ holds: 0, tree, repeats: MAX_REPEATS, unfinished: [] });
    return gaveUp;
  }
  const unfinished = report.contracts.map(({ name }) => name);
  if (!session.remember({ holds: holds + 1, tree, repeats: repeats + 1, unfinished }) && held) return gaveUp;
  const unchanged = repeats > 0 ? '\nNo file has changed since you last heard this, so nothing was run again.' : '';
  return { kind: 'hold', text: describeMissing(report) + unchanged };
}

async function decide(change: Change, stopping: Stopping): Promise<Answer | undefined> {
  const { session, held } = stopping;
  const { root } = change.repository;
  const requirements = await readRequirements(change, { cwd: root });
  if (requirements.policy.mode === 'observe') return undefined;
  if (!requirements.resolvedContracts.some(({ files }) => files.length > 0))
    return contractGone(session) ?? withoutContract(change, requirements, session, held);

  const release = (text?: string): Answer | undefined => {
    session.remember({ holds: 0, repeats: 0, unfinished: [] });
    return text === undefined ? undefined : notice(text);
  };
  if (await isHandedOff(change)) return release('the work is handed off, and not done. `agent-gate status` says why.');
  const waiting = awaitsFreezing(requirements);
  if (waiting) return release(waiting);
  const verdict = await judgeAtStop(change, requirements);
  const { report, tree } = verdict;
  const hasErrors = errorsIn(report).length > 0;
  const answer = hasErrors ? holdBack(report, tree, session, held) : release(report.done ? undefined : report.next);
  return withRecords(answer, verdict, stopping);
}

export async function atStop(root: string, stopping: Stopping): Promise<Answer | undefined> {
  const { session, held } = stopping;
  try {
    return await withRepository(root, async (repository) => decide(await readChange(repository, {}), stopping));
  } catch (error) {
    const text = `the work could not be judged. ${messageOf(error)}`;
    return mentionOnce(session, held, [text], `${text}\n${WAY_OUT}`) ?? notice(text);
  }
}
