// The assignment of `run --learn`. It writes no Experience, which would leave the next pass something to read.
import type { CheckContext } from '../../gate/judge/context.ts';
import { lint } from '../../gate/lint.ts';
import { recordFacts } from '../../gate/records/check.ts';
import { judgeLearning, learningContract } from '../../gate/records/learning-verdict.ts';
import { readChange } from '../../git/change.ts';
import { changedFiles } from '../../git/diff.ts';
import type { Repository } from '../../git/repository.ts';
import { editedTree } from '../../git/snapshots.ts';
import { readWorkingTree } from '../../git/working-tree.ts';
import { testFiles } from '../../languages/test-files.ts';
import type { Snapshot } from '../../model/change.ts';
import { digestOf } from '../../model/digest.ts';
import { GateError } from '../../model/error.ts';
import { NO_PROGRESS } from '../../model/progress.ts';
import { count } from '../../model/text.ts';
import { bundleOf } from '../../records/bundles.ts';
import { openRecords } from '../../records/commands/project-records.ts';
import { unreadIn } from '../../records/learning/passes.ts';
import { placeOf } from '../../report/text.ts';
import { errorsIn } from '../missing.ts';
import type { Assignment } from './assignment.ts';
import { LEARNING_TERMS, learningParagraphs } from './learning-prompt.ts';
import { composePrompt } from './prompt.ts';
import { restore } from './restore.ts';

const COMMANDS = ['dismiss', 'show', 'stale', 'confirm'].map((command) => `agent-gate knowledge ${command}`);

/** With the edits that an index flag hides from git. */
async function treeOnDisk(repository: Repository): Promise<Snapshot> {
  const { tree, leftOut } = await readWorkingTree(repository);
  const hidden = new Map(leftOut.hiddenEdits.map(({ path, after }) => [path, after]));
  return hidden.size > 0 ? editedTree(repository, tree, hidden) : tree;
}

/** The agent may not mend any other file, so its turns would be spent for nothing. */
async function requireOtherFilesToLint(root: string, bundles: readonly string[]): Promise<void> {
  const fault = errorsIn(await lint(root, [])).find(({ path = '' }) => bundleOf(bundles, path) === undefined);
  if (!fault) return;
  throw new GateError(
    `A learning pass needs \`agent-gate lint\` to pass, and may change only records. Mend this first.\n` +
      `${placeOf(fault)} (${fault.rule}): ${fault.message} ${fault.remedy}`,
  );
}

/** `owed` are the experiences that the pass had to read before it was stopped. */
export async function learningPass(repository: Repository, owed: readonly string[] = []): Promise<Assignment> {
  const { root } = repository;
  const { index, policy } = await openRecords(root);
  await requireOtherFilesToLint(root, index.bundles);
  const committed = await readChange(repository, { base: 'HEAD', head: { revision: 'HEAD' } });
  const startTree = await treeOnDisk(repository);
  const experiences = [...new Set([...owed, ...unreadIn(index, 'wiki').map(({ path }) => path)])];
  const otherFiles = (await startTree.list()).filter(({ path }) => bundleOf(index.bundles, path) === undefined);

  const contextOf = async (head: Snapshot): Promise<CheckContext> => {
    const files = await changedFiles(repository, startTree, head);
    const change = { ...committed, fork: startTree, tip: startTree, authority: startTree, head, files };
    const contracts = [learningContract(index.bundles)];
    return { change, policy, contracts, checkMode: 'static', isTestFile: testFiles(policy), progress: NO_PROGRESS };
  };
  let unread: readonly string[] = experiences;
  return {
    title: `in a learning pass over ${count(experiences.length, 'experience')}`,
    digest: digestOf(['learn', otherFiles]),
    whyNotResumable:
      'A file that is not a record has changed since the learning pass began, perhaps by its agent. Look at ' +
      '`git status`; then undo that, or start a new pass with `--learn` in place of `--resume`.',
    experiences,
    commands: COMMANDS,
    // With this base, the agent's hooks do not hold it to the contracts that the branch has committed.
    supervision: { base: committed.base.commit },
    async prompt({ report, lastTurn, isNewConversation }) {
      const paragraphs = await learningParagraphs(root, (await openRecords(root)).index, report, unread);
      // The usual words about tampering are about tests.
      const last = lastTurn?.outcome === 'tampered' ? { ...lastTurn, outcome: 'stopped-early' as const } : lastTurn;
      return { text: composePrompt(isNewConversation ? LEARNING_TERMS : undefined, last, paragraphs), skills: [] };
    },
    async examine() {
      const verdict = await judgeLearning(await contextOf(await treeOnDisk(repository)), { index, experiences });
      unread = verdict.unread;
      return verdict;
    },
    // An experience may not be committed yet, and then git could not bring it back.
    async repair(folder) {
      const now = await contextOf(await treeOnDisk(repository));
      const { observations } = await recordFacts(now);
      const whole = observations.flatMap(({ rule, path }) => (rule === 'record.rewritten' && path) || []);
      return restore(await contextOf(startTree), now.change, { whole, tests: [] }, folder);
    },
  };
}
