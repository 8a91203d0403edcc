// What the runner tells a step about its job, and the parts of GitHub's payloads that the Action reads.
import { isMapping } from '../model/digest.ts';
import { GateError } from '../model/error.ts';
import { readText } from '../system/files.ts';

export interface Account {
  readonly login: string;
  readonly type?: string;
}

interface PullRequestBranch {
  readonly ref: string;
  readonly sha: string;
  /** Null once a fork is deleted. */
  readonly repo?: { readonly full_name: string } | null;
}

export interface PullRequest {
  readonly number: number;
  readonly state?: string;
  readonly user: Account | null;
  readonly base: PullRequestBranch;
  readonly head: PullRequestBranch;
}

export interface EventPayload {
  readonly action?: string;
  readonly sender?: Account;
  readonly repository?: { readonly default_branch?: string };
  readonly pull_request?: PullRequest;
  readonly review?: { readonly state: string; readonly commit_id: string; readonly user: Account | null };
  readonly issue?: { readonly number: number; readonly pull_request?: object };
  readonly comment?: { readonly body: string; readonly user: Account | null };
  readonly changes?: { readonly body?: { readonly from: string } };
  readonly merge_group?: { readonly head_sha: string; readonly base_sha: string; readonly base_ref: string };
  readonly workflow_run?: {
    readonly event: string;
    readonly workflow_id: number;
    readonly head_sha: string;
    readonly created_at: string;
  };
  readonly ref?: string;
  readonly before?: string;
  readonly after?: string;
  readonly forced?: boolean;
}

export interface Job {
  readonly event: string;
  readonly payload: EventPayload;
  readonly workspace: string;
  readonly server: string;
  readonly apiUrl: string;
  /** OWNER/NAME. */
  readonly repository: string;
  /** The name of the workflow's file. */
  readonly workflow?: string;
  readonly runUrl?: string;
}

/** Finds the file's name in GITHUB_WORKFLOW_REF, such as `town/library/.github/workflows/gate.yml@refs/heads/main`. */
const WORKFLOW_FILE = /\/\.github\/workflows\/([^@]+)@/;
const OBJECT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;

function readPayload(path = ''): EventPayload {
  const text = readText(path) ?? '';
  try {
    const payload: unknown = JSON.parse(text);
    if (isMapping(payload)) return payload;
  } catch {
    // The error below covers this case too.
  }
  throw new GateError('GITHUB_EVENT_PATH names no event. Outside GitHub Actions, run `agent-gate check`.');
}

export function readJob(env: NodeJS.ProcessEnv = process.env): Job {
  const server = (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '');
  const repository = env.GITHUB_REPOSITORY ?? '';
  return {
    event: env.GITHUB_EVENT_NAME ?? '',
    payload: readPayload(env.GITHUB_EVENT_PATH),
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    server,
    apiUrl: env.GITHUB_API_URL || 'https://api.github.com',
    repository,
    workflow: WORKFLOW_FILE.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1],
    runUrl: env.GITHUB_RUN_ID && `${server}/${repository}/actions/runs/${env.GITHUB_RUN_ID}`,
  };
}

export function required<T>(value: T | undefined | null, field: string): T {
  if (value) return value;
  throw new GateError(`The event has no \`${field}\`, so there is nothing to judge it by.`);
}

/** Checks an id from a payload, since it goes into git's arguments. */
export function objectId(value: string | undefined, field: string): string {
  return required(OBJECT_ID.exec(value ?? '')?.[0], field);
}

/** GitHub gives an id of zeros for the missing side of a push that creates or deletes a branch. */
export function isZeroId(id: string): boolean {
  return /^0+$/.test(id);
}

export function defaultBranch({ payload }: Job): string {
  return required(payload.repository?.default_branch, 'repository.default_branch');
}

export function isFork({ base, head }: PullRequest): boolean {
  return head.repo?.full_name !== base.repo?.full_name;
}
