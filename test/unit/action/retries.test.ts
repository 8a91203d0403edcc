import { afterEach, expect, test, vi } from 'vitest';
import { isPermissionDenied } from '../../../src/action/api.ts';
import { createOctokit } from '../../../src/action/octokit.ts';

const SECONDARY = 'You have exceeded a secondary rate limit';
const usedUp = (seconds) => ({
  'x-ratelimit-remaining': '0',
  get 'x-ratelimit-reset'() {
    return `${Math.floor(Date.now() / 1000) + seconds}`;
  },
});

afterEach(() => vi.useRealTimers());

/** Sends a request that always gets the same answer. Returns the error, and the whole seconds between the tries. */
async function send(method, answer) {
  vi.useFakeTimers();
  const times = [];
  const fetch = async () => {
    times.push(Date.now());
    return answer();
  };
  const request = createOctokit('dummy-token', 'http://github.invalid').request(`${method} /x`, { request: { fetch } });
  let error = null;
  request.catch((failure) => {
    error = failure;
  });
  while (!error) await vi.advanceTimersByTimeAsync(10);
  return { error, waits: times.slice(1).map((time, index) => Math.floor((time - times[index]) / 1000)) };
}

test.each([
  ['GET', 403, SECONDARY, { 'retry-after': '7' }, [7, 7]],
  ['POST', 429, SECONDARY, { 'retry-after': '7', 'x-ratelimit-remaining': '0' }, [7, 7]],
  ['GET', 429, SECONDARY, {}, [60, 60]],
  ['GET', 429, SECONDARY, { 'retry-after': '181' }, []],
  ['GET', 403, 'API rate limit exceeded', usedUp(20), [21, 21]],
  ['GET', 429, 'API rate limit exceeded', usedUp(3600), []],
  ['GET', 403, 'Resource not accessible', { 'x-ratelimit-remaining': '900' }, []],
  ['PATCH', 502, 'Bad Gateway', {}, [0, 1]],
  ['POST', 502, 'Bad Gateway', {}, []],
  ['GET', 404, 'Not Found', {}, []],
  ['GET', 409, 'Conflict', {}, []],
])(
  'a %s that gets %i "%s" is repeated only as the rules allow (%#)',
  async (method, status, message, headers, expected) => {
    const { error, waits } = await send(method, () => Response.json({ message }, { status, headers }));
    expect([error.status, waits]).toEqual([status, expected]);
    expect(isPermissionDenied(error)).toBe(message === 'Resource not accessible');
  },
);

test.each([
  ['GET', 2],
  ['POST', 0],
])('a %s whose answer is lost is repeated %i times', async (method, retries) => {
  const { waits } = await send(method, () => Promise.reject(new TypeError('fetch failed')));
  expect(waits).toHaveLength(retries);
});
