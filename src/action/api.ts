// The connection to GitHub's REST API, and the requests that several parts of the Action share.
import type { getOctokit } from '@actions/github';
import { GateError, messageOf } from '../model/error.ts';
import type { Job, PullRequest } from './job.ts';

type Octokit = ReturnType<typeof getOctokit>;

export interface Api extends Pick<Octokit, 'rest' | 'paginate'> {
  /** The first parameters of nearly every request. */
  readonly repo: { readonly owner: string; readonly repo: string };
}

/** The fields that the Action reads from the error of a failed request. */
interface RequestFailure {
  readonly status?: number;
  readonly message: string;
  readonly response?: { readonly headers: Readonly<Record<string, string | number | undefined>> };
}

export const PAGE_SIZE = 100;

/** Octokit ends its messages with a link, as in "Not Found - https://docs.github.com/rest". */
const DOCUMENTATION_LINK = / - https:\S+$/;

function isRateLimit({ message, response }: RequestFailure): boolean {
  const headers = response?.headers ?? {};
  if (headers['retry-after'] !== undefined || String(headers['x-ratelimit-remaining']) === '0') return true;
  return ['rate limit', 'abuse'].some((phrase) => message.toLowerCase().includes(phrase));
}

/** Whether the token lacks a permission, as it does on a fork or in a job that may only read. */
export function isPermissionDenied(error: unknown): boolean {
  const failure = error as RequestFailure;
  return failure.status === 403 && !isRateLimit(failure);
}

export function isNotFound(error: unknown): boolean {
  return (error as RequestFailure).status === 404;
}

export function describeFailure(error: unknown): string {
  const { response, status } = error as RequestFailure;
  if (!response) return messageOf(error);
  return `GitHub answered ${status}: ${messageOf(error).replace(DOCUMENTATION_LINK, '')}`;
}

/** Opens the API. Octokit is loaded only when a step needs it. */
export type Connect = () => Promise<Api>;

export function connector({ apiUrl, repository }: Pick<Job, 'apiUrl' | 'repository'>, token?: string): Connect {
  return async () => {
    if (!token) throw new GateError('The Action has no `token`.');
    const { createOctokit } = await import('./octokit.ts');
    const { rest, paginate } = createOctokit(token, apiUrl);
    const [owner = '', repo = ''] = repository.split('/');
    return { rest, paginate, repo: { owner, repo } };
  };
}

export async function hasWritePermission({ rest, repo }: Api, username: string): Promise<boolean> {
  try {
    const { data } = await rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
    return data.permission === 'admin' || data.permission === 'write';
  } catch (error) {
    if (isNotFound(error)) return false;
    throw error;
  }
}

/** Whether the pull request has been closed, or has got another head, since the event. */
export async function isOutdated({ rest, repo }: Api, pull: PullRequest): Promise<boolean> {
  const { data } = await rest.pulls.get({ ...repo, pull_number: pull.number });
  return data.state !== 'open' || data.head.sha !== pull.head.sha;
}

export function listComments({ rest, repo, paginate }: Api, pull: PullRequest) {
  return paginate(rest.issues.listComments, { ...repo, issue_number: pull.number, per_page: PAGE_SIZE });
}
