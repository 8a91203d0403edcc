// GitHub's REST API, with the retries that its rate-limit rules ask for.
import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import { GateError, messageOf } from '../model/error.ts';
import type { Job, PullRequest } from './job.ts';

type Octokit = ReturnType<typeof getOctokit>;

export interface Api extends Pick<Octokit, 'rest' | 'paginate'> {
  /** The first parameters of nearly every request. */
  readonly repo: { readonly owner: string; readonly repo: string };
}

export interface Failure {
  readonly status?: number;
  readonly message: string;
  readonly response?: { readonly headers: Readonly<Record<string, string | number | undefined>> };
}

const RETRIES = 2;
const LONGEST_WAIT_S = 180;
const REQUEST_MS = 30_000;

function rateLimitWait({ status, message, response }: Failure, attempt: number): number | undefined {
  const headers = response?.headers ?? {};
  if (status !== 403 && status !== 429) return undefined;
  if (headers['retry-after'] !== undefined) return Number(headers['retry-after']);
  if (`${headers['x-ratelimit-remaining']}` === '0') {
    return Math.max(0, Number(headers['x-ratelimit-reset']) - Date.now() / 1000) + 1;
  }
  return status === 429 || /rate limit|abuse/i.test(message) ? 60 * 2 ** attempt : undefined;
}

/** How many seconds to wait before sending a request again; nothing if it should not be sent again. */
export function retryDelay(failure: Failure, method: string, attempt: number): number | undefined {
  // After a server's error or a lost answer, a POST may have been carried out all the same.
  const transient = (failure.status ?? 500) >= 500 && method !== 'POST';
  const wait = rateLimitWait(failure, attempt) ?? (transient ? 2 ** attempt / 2 : Number.NaN);
  return attempt < RETRIES && wait <= LONGEST_WAIT_S ? wait : undefined;
}

/** Whether the token may not do this, as on a fork or in a job with read permissions only. */
export function isRefusal(error: unknown): boolean {
  return (error as Failure).status === 403 && rateLimitWait(error as Failure, 0) === undefined;
}

export function describeFailure(error: unknown): string {
  const { response, status } = error as Failure;
  return response ? `GitHub answered ${status}: ${messageOf(error).replace(/ - https:\S+$/, '')}` : messageOf(error);
}

/** Gives the API to whoever first needs it. */
export type Connect = () => Promise<Api>;

export function connector({ apiUrl, repository }: Pick<Job, 'apiUrl' | 'repository'>, token?: string): Connect {
  return async () => {
    if (!token) throw new GateError('The Action has no `token`.');
    const { getOctokit } = await import('@actions/github');
    const octokit = getOctokit(token, { baseUrl: apiUrl, userAgent: 'agent-gate' });
    octokit.hook.wrap('request', async (send, options) => {
      for (let attempt = 0; ; attempt++) {
        try {
          // The hooks inside this one see only the original object.
          options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_MS) };
          return await send(options);
        } catch (error) {
          const seconds = retryDelay(error as Failure, options.method, attempt);
          if (seconds === undefined) throw error;
          await sleep(seconds * 1000);
        }
      }
    });
    const [owner = '', repo = ''] = repository.split('/');
    return { rest: octokit.rest, paginate: octokit.paginate, repo: { owner, repo } };
  };
}

export async function mayWrite({ rest, repo }: Api, username: string): Promise<boolean> {
  try {
    const { data } = await rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
    return data.permission === 'admin' || data.permission === 'write';
  } catch (error) {
    if ((error as Failure).status === 404) return false;
    throw error;
  }
}

/** Whether the pull request is closed, or has another head by now. */
export async function hasMovedOn({ rest, repo }: Api, pull: PullRequest): Promise<boolean> {
  const { data } = await rest.pulls.get({ ...repo, pull_number: pull.number });
  return data.state !== 'open' || data.head.sha !== pull.head.sha;
}

export function commentsOn({ rest, repo, paginate }: Api, pull: number) {
  return paginate(rest.issues.listComments, { ...repo, issue_number: pull, per_page: 100 });
}
