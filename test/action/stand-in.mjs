// A stand-in for GitHub on the loopback address: the REST API below /api/v3, as on GitHub Enterprise, and git.
// All that it knows is in `state`, which is plain JSON.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { openApi, overlay } from './specs.mjs';

export const REPOSITORY = 'town/library';
export const TOKEN = 'dummy-token';
export const BOT = 'github-actions[bot]';
const REPO = '/repos/{owner}/{repo}';
const PAGE = 2;
/** The examples' labels and teams have fallen behind their schemas. */
const BARE_PULL = { labels: [], requested_teams: [] };

const example = (name) => openApi().components.examples[name].value;
const problem = (status, message, headers) => ({ status, headers, body: { message, status: `${status}` } });
const user = (login) => ({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' });

export const FAULTS = {
  readOnly: problem(403, 'Resource not accessible by integration'),
  spent: problem(403, 'API rate limit exceeded', { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' }),
  secondary: problem(429, 'You have exceeded a secondary rate limit', { 'retry-after': '1' }),
  broken: problem(500, 'Server Error'),
  unavailable: { status: 503, body: { code: 'unavailable', message: 'Service Unavailable' } },
};

export const time = (second) => new Date(Date.UTC(2026, 0, 1, 0, 0, second)).toISOString().replace('.000', '');

export function newState() {
  const lists = {
    comments: [],
    reviews: [],
    timeline: [],
    statuses: [],
    runs: [],
    reruns: [],
    twins: [],
    rules: [],
    required: [],
  };
  return { ...lists, permissions: { lead: 'write', agent: 'write' }, faults: [], exchanges: [], gitRequests: 0 };
}

function commentReply({ id, by, body, at = 10, edited = at }) {
  const times = { created_at: time(at), updated_at: time(edited) };
  return overlay(example('issue-comment'), { id, user: user(by), body, ...times });
}

function reviewReply({ by, state, commit, at = 10 }) {
  const values = { user: by ? user(by) : null, state, commit_id: commit, submitted_at: time(at) };
  return overlay(example('pull-request-review-items')[0], values);
}

function eventReply({ event, at }) {
  const locked = example('timeline-issue-events').find((item) => item.event === 'locked');
  return overlay(locked, { event, created_at: time(at), lock_reason: null });
}

/** A run's `status` may be a list: what each further look at it shows. */
function runReply({ status = 'completed', ...run }) {
  const now = Array.isArray(status) ? (status.length > 1 ? status.shift() : status[0]) : status;
  const values = { event: 'pull_request', run_started_at: time(0), pull_requests: [], ...run, status: now };
  return overlay(example('workflow-run-paginated').workflow_runs[0], values);
}

/** Pages are short, whatever was asked for, so that every list has several. */
function page(url, items, wrap = (list) => list) {
  const number = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', number + 1);
  const headers = number * PAGE < items.length ? { link: `<${next}>; rel="next"` } : {};
  return { status: 200, headers, body: wrap(items.slice((number - 1) * PAGE, number * PAGE)) };
}

function routes(state) {
  const ok = (body, status = 200) => ({ status, body });
  const numbered = () => state.comments.map((comment, index) => ({ ...comment, id: index + 1 }));
  const tooLong = (text, limit) => Buffer.byteLength(text) > limit && problem(422, 'Validation Failed');
  return {
    'GET /user': () =>
      state.self
        ? ok(overlay(example('private-user-response-with-public-and-private-profile-information'), user(state.self)))
        : FAULTS.readOnly,
    [`GET ${REPO}`]: () => {
      // The example has fallen behind its own schema.
      const { parent: _, source: __, ...fields } = example('full-repository-default-response');
      return ok({ language: null, ...overlay(fields, { default_branch: 'main' }) });
    },
    [`GET ${REPO}/branches/{branch}`]: () =>
      ok(overlay(example('branch-get'), { protection: { required_status_checks: { contexts: state.required } } })),
    [`GET ${REPO}/rules/branches/{branch}`]: () => ok(state.rules),
    [`GET ${REPO}/pulls/{pull_number}`]: () => ok(overlay(example('pull-request'), { ...BARE_PULL, ...state.pull })),
    [`GET ${REPO}/pulls`]: ({ url }) =>
      page(
        url,
        state.twins.map((pull) => overlay(example('pull-request-simple-items')[0], { ...BARE_PULL, ...pull })),
      ),
    [`GET ${REPO}/pulls/{pull_number}/reviews`]: ({ url }) => page(url, state.reviews.map(reviewReply)),
    [`GET ${REPO}/issues/{issue_number}/events`]: ({ url }) => page(url, state.timeline.map(eventReply)),
    // As GitHub documents it, a change of base is not on the timeline.
    [`GET ${REPO}/issues/{issue_number}/timeline`]: ({ url }) =>
      page(url, state.timeline.filter(({ event }) => !/base_(ref_)?change/.test(event)).map(eventReply)),
    [`GET ${REPO}/issues/{issue_number}/comments`]: ({ url }) => page(url, numbered().map(commentReply)),
    [`POST ${REPO}/issues/{issue_number}/comments`]: ({ sent: { body } }) =>
      tooLong(body, 65_536) ||
      (state.comments.push({ by: state.self ?? BOT, body }) && ok(commentReply(numbered().at(-1)), 201)),
    [`PATCH ${REPO}/issues/comments/{comment_id}`]: ({ last, sent: { body } }) =>
      tooLong(body, 65_536) ||
      (Object.assign(state.comments[last - 1], { body, edited: 99 }) && ok(commentReply(numbered()[last - 1]))),
    [`GET ${REPO}/collaborators/{username}/permission`]: ({ last }) => {
      const permission = state.permissions[last];
      return permission ? ok({ permission, role_name: permission, user: null }) : problem(404, 'Not Found');
    },
    [`POST ${REPO}/statuses/{sha}`]: ({ last, sent }) =>
      tooLong(sent.description, 140) ||
      (state.statuses.push({ sha: last, ...sent }) && ok(overlay(example('status'), { state: sent.state }), 201)),
    [`GET ${REPO}/actions/workflows/{workflow_id}/runs`]: ({ url }) => {
      const runs = state.runs.filter(({ head_sha }) => head_sha === url.searchParams.get('head_sha'));
      return page(url, runs.map(runReply), (workflow_runs) => ({ total_count: runs.length, workflow_runs }));
    },
    [`POST ${REPO}/actions/runs/{run_id}/rerun`]: ({ last }) => state.reruns.push(Number(last)) && ok({}, 201),
  };
}

function answer(state, { method, headers }, url, sent) {
  const asked = `${method} ${url.pathname.replace('/api/v3', '').replace(REPOSITORY, '{owner}/{repo}')}`;
  for (const [route, handle] of Object.entries(routes(state))) {
    const match = RegExp(`^${route.replace(/\{(?!owner|repo)\w+\}/, '([^/]+)')}$`).exec(asked);
    if (!match) continue;
    const fault = state.faults.find(({ on, times = 1 }) => RegExp(on).test(route) && times > 0);
    if (fault?.times) fault.times--;
    if (!headers.authorization?.endsWith(` ${TOKEN}`)) return { route, ...problem(401, 'Bad credentials') };
    return { route, ...(fault ? FAULTS[fault.reply] : handle({ url, sent, last: decodeURIComponent(match[1]) })) };
  }
  return { route: asked, ...problem(404, 'Not Found') };
}

/** A private repository. Like GitHub, it refuses a request that brings two credentials. */
function serveGit(state, request, url, input, response) {
  state.gitRequests++;
  const expected = `basic ${Buffer.from(`x-access-token:${TOKEN}`).toString('base64')}`;
  if (`${request.headersDistinct.authorization}` !== expected) return response.writeHead(401).end();
  const env = {
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: state.gitRoot,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: request.headers['git-protocol'],
    PATH_INFO: url.pathname.replace(`/${REPOSITORY}`, '/.git'),
    QUERY_STRING: url.search.slice(1),
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers['content-type'],
    HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
  };
  const { stdout } = spawnSync('git', ['http-backend'], { env, input });
  const end = stdout.indexOf('\r\n\r\n');
  const lines = stdout.subarray(0, end).toString().split('\r\n');
  return response
    .writeHead(200, Object.fromEntries(lines.map((line) => line.split(': '))))
    .end(stdout.subarray(end + 4));
}

export async function serve(state, port = 0) {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const input = await buffer(request);
    if (!url.pathname.startsWith('/api/v3')) return serveGit(state, request, url, input, response);
    const sent = input.length > 0 ? JSON.parse(input) : undefined;
    const reply = answer(state, request, url, sent);
    state.exchanges.push({ ...reply, query: Object.fromEntries(url.searchParams), sent });
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    return response.end(JSON.stringify(reply.body));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, apiUrl: `${url}/api/v3`, close: () => server.close().closeAllConnections() };
}
