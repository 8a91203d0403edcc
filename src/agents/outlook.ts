// What the briefing needs to know of the work. The next action takes a static check, so it is kept until a ref, a file,
// a record or the result of the last full check changes.
import { join } from 'node:path';
import type { StatusOfTree } from '../gate/records/status.ts';
import { uncommittedPaths } from '../git/uncommitted.ts';
import type { NextAction, WorkEntry } from '../model/knowledge.ts';
import { KNOWLEDGE_FOLDER } from '../model/layout.ts';
import type { StoredWorklog } from '../records/search/lesson-index/format.ts';
import { storedWorklog } from '../records/worklog/stored-summary.ts';
import { type GuardTerms, type Refs, readRefs, stamp, termsAt } from './guard/context.ts';
import { keepNote, recallNote } from './state.ts';
import type { Supervision } from './supervised.ts';

interface Progress {
  readonly next: NextAction;
  /** The id of the working tree. */
  readonly tree?: string;
}

export interface Outlook extends Progress {
  /** Missing where there is no repository. */
  readonly terms?: GuardTerms;
  readonly handoffs: readonly WorkEntry[];
}

interface KeptProgress extends Progress {
  /** The files outside the working tree that it also depends on, with their stamps. */
  readonly watched: readonly (readonly [path: string, stamp: string])[];
}

const NOTE = 'next-action';

/** Undefined where git cannot list the files. The static check then says why. */
async function keyOf(root: string, refs: Refs, worklog: StoredWorklog): Promise<string | undefined> {
  try {
    // The worklog's revision stands for the records, of which there may be many thousands.
    const paths = await uncommittedPaths(refs.git, KNOWLEDGE_FOLDER);
    return JSON.stringify([refs.key, worklog.revision, paths.map((path) => stamp(join(root, path)))]);
  } catch {
    return undefined;
  }
}

async function judge(root: string, worklog: StoredWorklog, supervision?: Supervision): Promise<StatusOfTree> {
  const { statusWith } = await import('../gate/records/status.ts');
  return statusWith(root, { base: supervision?.base }, worklog.summary);
}

export async function readOutlook(root: string, supervision?: Supervision): Promise<Outlook> {
  const [refs, worklog] = await Promise.all([readRefs(root, supervision), storedWorklog(root)]);
  const { handoffs } = worklog.summary;
  const key = refs && (await keyOf(root, refs, worklog));
  const kept = refs && key !== undefined ? recallNote<KeptProgress>(refs.gitDir, NOTE, key) : undefined;
  if (refs && kept?.watched.every(([path, known]) => stamp(path) === known)) {
    return { next: kept.next, tree: kept.tree, handoffs, terms: await termsAt(refs) };
  }

  const { status, judged } = await judge(root, worklog, supervision);
  const progress = { next: status.next, tree: judged?.tree };
  if (refs && key !== undefined && judged) {
    const watched = judged.lastCheckFiles.map((path) => [path, stamp(path)] as const);
    keepNote(refs.gitDir, NOTE, key, { ...progress, watched } satisfies KeptProgress);
  }
  // The check has read the terms, except for a contract that a supervisor names. They are kept for the first tool call.
  const termsOfCheck = supervision?.contract === undefined ? judged?.terms : undefined;
  return { ...progress, handoffs, terms: refs && (await termsAt(refs, termsOfCheck)) };
}
