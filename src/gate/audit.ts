import { Branches } from '../git/branches.ts';
import { lastMainlineCommits, type MainlineCommit } from '../git/history.ts';
import { type Repository, withRepository } from '../git/repository.ts';
import { type Audit, type AuditedCommit, summaryOf } from '../model/audit.ts';
import { GateError, messageOf } from '../model/error.ts';
import { expectLongRun } from '../system/engine.ts';
import { type Judgement, judge } from './judge/judge.ts';

export interface AuditRequest {
  readonly cwd: string;
  /** The newest commit to judge; HEAD if left out. */
  readonly revision?: string;
  readonly last: number;
  readonly onProgress: (done: number, total: number) => void;
}

/** While one commit waits for git, others are parsed. */
const AT_ONCE = 8;

async function tipOf(repository: Repository, revision?: string): Promise<string> {
  if (revision !== undefined) return (await (await Branches.read(repository)).resolve(revision)).commit;
  const head = await repository.findCommit('HEAD');
  if (!head) throw new GateError('This branch has no commit yet, so there is no history to audit.');
  return head;
}

/** These say that an existing test is no longer as the base has it. */
const EDITS_EXISTING_TEST = new Set(['test.changed', 'test.removed', 'test.skipped', 'test.weakened']);
const DOCUMENT = /\.(md|mdx|rst|adoc)$/;

/** A test that has only gained assertions asks all that it asked before. With the same code, it passes as it did. */
function mayFailBaseTests({ report, findings, context }: Judgement): boolean {
  const { change, policy, isTestFile } = context;
  const level = policy.rules['verify.regressed'];
  if (report.verdict !== 'pass' || level === 'off' || level === 'warning') return false;
  const editsTests = findings.some(({ rule, awaitsBaseTests }) => EDITS_EXISTING_TEST.has(rule) && !awaitsBaseTests);
  return editsTests && change.files.some(({ path }) => !isTestFile(path) && !DOCUMENT.test(path));
}

async function judgeCommit({ id: commit, subject, read }: MainlineCommit, cwd: string): Promise<AuditedCommit> {
  try {
    const judgement = await judge(await read(), { cwd, checkMode: 'static' });
    const { verdict, findings } = judgement.report;
    return { commit, subject, verdict, findings, mayFailBaseTests: mayFailBaseTests(judgement) };
  } catch (error) {
    return {
      commit,
      subject,
      verdict: 'error',
      findings: [],
      mayFailBaseTests: false,
      error: { message: messageOf(error) },
    };
  }
}

/** Judges each of the last first-parent commits against its parent, statically. */
export function audit({ cwd, revision, last, onProgress }: AuditRequest): Promise<Audit> {
  expectLongRun();
  return withRepository(cwd, async (repository) => {
    const mainline = await lastMainlineCommits(repository, await tipOf(repository, revision), last);
    const commits: AuditedCommit[] = [];
    const queue = mainline.entries();
    let done = 0;
    const work = async (): Promise<void> => {
      for (const [index, commit] of queue) {
        commits[index] = await judgeCommit(commit, cwd);
        onProgress(++done, mainline.length);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    return { version: 1, summary: summaryOf(commits), commits };
  });
}
