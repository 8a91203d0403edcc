// Octokit with its plugins. `throttling` repeats a request after a rate limit, and `retry` after a server error.
import { getOctokit } from '@actions/github';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import Bottleneck from 'bottleneck/light.js';

type Octokit = ReturnType<typeof getOctokit>;

const MAX_RETRIES = 2;
const MAX_RATE_LIMIT_WAIT_SECONDS = 180;
const REQUEST_TIMEOUT_MS = 30_000;
/** The plugin waits four times as long before the second retry. */
const FIRST_RETRY_DELAY_MS = 250;
const CLIENT_ERROR_STATUSES = Array.from({ length: 100 }, (_, index) => 400 + index);

function shouldWaitForRateLimit(seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean {
  return retries < MAX_RETRIES && seconds <= MAX_RATE_LIMIT_WAIT_SECONDS;
}

/** A plugin that runs before each try of a request. For that, it has to be registered before the other two. */
function requestLimits(octokit: Pick<Octokit, 'hook'>): void {
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
    // After a server error or a lost answer, GitHub may have carried out a POST. A retry could post a comment twice.
    if (options.method === 'POST') options.request.retries = 0;
  });
}

export function createOctokit(token: string, baseUrl: string): Octokit {
  const options = {
    baseUrl,
    userAgent: 'agent-gate',
    retry: { retries: MAX_RETRIES, doNotRetry: CLIENT_ERROR_STATUSES, retryAfterBaseValue: FIRST_RETRY_DELAY_MS },
    throttle: {
      onRateLimit: shouldWaitForRateLimit,
      onSecondaryRateLimit: shouldWaitForRateLimit,
      // The plugin pauses for seconds between writes, for clients that send many. A step sends two or three.
      write: new Bottleneck.Group(),
      notifications: new Bottleneck.Group(),
    },
  };
  return getOctokit(token, options, requestLimits, throttling, retry);
}
