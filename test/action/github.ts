// Runs the bundled Action as a runner would, with a test's repository in the part of the one on GitHub.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { PROJECT } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { expectConforming, expectValid } from './conformance.ts';
import { openApi, payload, SPECS } from './specs.mjs';
import { newState, REPOSITORY, serve, TOKEN } from './stand-in.mjs';

export const NO_SPECS = lacks(`test -s '${SPECS}/api.github.com.json' -a -s '${SPECS}/index.json'`);
const ACTION = join(PROJECT, 'dist/action.cjs');
const REPOSITORY_FIELDS = { full_name: REPOSITORY, default_branch: 'main' };

/** Every exchange with it is held to GitHub's description when the test ends. */
export async function standIn(given) {
  const state = { ...newState(), ...given };
  const server = await serve(state);
  onTestFinished(() => {
    server.close();
    state.exchanges.forEach(expectConforming);
  });
  return Object.assign(state, server);
}

export const event = (name, values) => ({
  name,
  payload: payload(name.replace('_target', ''), { repository: REPOSITORY_FIELDS, ...values }),
});

export function pullFields(
  head,
  { base = 'main', baseSha = head, branch = 'agent/work', author = 'agent', from } = {},
) {
  const side = (ref, sha, full_name = REPOSITORY) => ({ ref, sha, repo: { full_name } });
  return {
    number: 7,
    state: 'open',
    user: { login: author },
    base: side(base, baseSha),
    head: side(branch, head, from),
  };
}

/** Commits the work, and gives it the refs of a pull request. */
export function openPull(repo, options = {}) {
  const { base = 'main' } = options;
  const [head, baseSha] = repo
    .sh(`git add -A && git commit -q --no-verify --allow-empty -m Work && git update-ref refs/pull/7/head HEAD &&
      git checkout -q --detach ${base} && git merge -q --no-verify --no-ff --no-edit refs/pull/7/head >/dev/null &&
      git update-ref refs/pull/7/merge HEAD && git checkout -q - && git rev-parse HEAD ${base}`)
    .split('\n');
  return pullFields(head, { baseSha, ...options });
}

export const pullEvent = (pull, name = 'pull_request') =>
  event(name, { action: 'opened', number: 7, pull_request: pull });

export function reviewEvent(pull, { by = 'lead', state = 'approved', commit = pull.head.sha } = {}) {
  const review = { user: { login: by }, state, commit_id: commit };
  const action = state === 'dismissed' ? state : 'submitted';
  return event('pull_request_review', { action, review, pull_request: pull });
}

export function commentEvent(body, { by = 'lead', action = 'created', onPull = true, was } = {}) {
  const changes = was && { changes: { body: { from: was } } };
  const made = event('issue_comment', {
    action,
    issue: { number: 7 },
    comment: { body, user: { login: by } },
    ...changes,
  });
  if (!onPull) return made;
  // None of the examples is on a pull request, so this field follows the API's description of an issue.
  const links = { url: null, html_url: null, diff_url: null, patch_url: null };
  expectValid(openApi().components.schemas.issue.properties.pull_request, links, 'issue.pull_request');
  made.payload.issue = { ...made.payload.issue, pull_request: links };
  return made;
}

/** What a default actions/checkout leaves: one commit. */
export function checkOut(repo, ref = 'refs/pull/7/merge') {
  repo.sh(`rm -rf ../ci && git init -q ../ci && cd ../ci && git remote add origin 'file://${repo.dir}' &&
    git fetch -q --depth 1 origin ${ref} && git checkout -q FETCH_HEAD`);
  return repo.at('../ci');
}

/** For a child that talks to the stand-in, which needs this process to stay awake. */
export function runNode(folder, args, env) {
  return new Promise((resolve) => {
    const options = { cwd: folder.dir, env: { ...folder.env, ...env }, maxBuffer: 1 << 28 };
    execFile(process.execPath, args, options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr, log: stdout + stderr }),
    );
  });
}

export async function runAction(ci, { name, payload: sent }, { github, inputs, env } = {}) {
  ci.write({ '../event.json': sent, '../output': '', '../summary': '' });
  const given = Object.entries({ ...(github && { token: TOKEN }), ...inputs });
  const result = await runNode(ci, [ACTION], {
    GITHUB_ACTIONS: 'true',
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: ci.path('../event.json'),
    GITHUB_WORKSPACE: ci.dir,
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_WORKFLOW_REF: `${REPOSITORY}/.github/workflows/agent-gate.yml@refs/heads/main`,
    GITHUB_RUN_ID: '1',
    GITHUB_SERVER_URL: github?.url,
    GITHUB_API_URL: github?.apiUrl,
    GITHUB_OUTPUT: ci.path('../output'),
    GITHUB_STEP_SUMMARY: ci.path('../summary'),
    RUNNER_TEMP: ci.env.TMPDIR,
    ...Object.fromEntries(given.map(([input, value]) => [`INPUT_${input.toUpperCase()}`, value])),
    ...env,
  });
  const written = [...ci.read('../output').matchAll(/^(\w+)<<(.+)\n([\s\S]*?)\n\2$/gm)];
  const outputs = Object.fromEntries(written.map(([, output, , value]) => [output, value]));
  const report = outputs.report && JSON.parse(ci.read(outputs.report));
  const rules = report && [...new Set(report.findings.map(({ rule }) => rule))].sort();
  return { ...result, outputs, verdict: outputs.verdict, report, rules, summary: ci.read('../summary') };
}

/** The whole way from work in a repository to the Action's verdict on its pull request. */
export function judgePull(repo, options = {}) {
  const pull = openPull(repo, options);
  if (options.github) options.github.pull = pull;
  return runAction(checkOut(repo), pullEvent(pull), options);
}
