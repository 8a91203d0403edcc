import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { APPROVE_COMMAND } from '../model/approval.ts';
import { detectTestCommand } from '../runners/detect.ts';
import { readText } from '../system/files.ts';
import { ACTION_FOLDER } from './action-copy.ts';

export const CHECK_NAME = 'agent-gate';
export const OWN_COPY = `./${ACTION_FOLDER}`;

const run = (...lines: readonly string[]): string =>
  lines.length > 1 ? `- run: |\n${lines.map((line) => `    ${line}\n`).join('')}` : `- run: ${lines[0]}\n`;

function nodeSteps(has: (file: string) => boolean, manifest: string): string[] {
  const pinned = ['.nvmrc', '.node-version'].find(has);
  const install =
    (has('pnpm-lock.yaml') && 'corepack enable && pnpm install --frozen-lockfile') ||
    (has('yarn.lock') && 'corepack enable && yarn install --frozen-lockfile') ||
    ((has('package-lock.json') || has('npm-shrinkwrap.json')) && 'npm ci') ||
    (/"((dev)?dependencies|workspaces)"/i.test(manifest) && 'npm install');
  return [
    ...(pinned ? [`- uses: actions/setup-node@v6\n  with:\n    node-version-file: ${pinned}\n`] : []),
    ...(install ? [run(install)] : []),
  ];
}

function pythonStep(has: (file: string) => boolean, project: string): string {
  const wanted = [
    ...['requirements.txt', 'requirements-dev.txt', 'requirements-test.txt'].filter(has).map((file) => `-r ${file}`),
    // A plain install would put a second copy of the code in front of the judged one.
    ...(has('setup.py') || /^\[(project|build-system)\]/m.test(project) ? ['-e .'] : []),
  ];
  const install = has('uv.lock')
    ? ['UV_PROJECT_ENVIRONMENT="$RUNNER_TEMP/venv" pipx run uv sync --frozen']
    : ['python3 -m venv "$RUNNER_TEMP/venv"', ['"$RUNNER_TEMP/venv/bin/pip" install pytest', ...wanted].join(' ')];
  return run(...install, 'echo "$RUNNER_TEMP/venv/bin" >> "$GITHUB_PATH"');
}

/** Go, Cargo, Maven and Gradle are on GitHub's runners, and fetch what they need by themselves. */
function installSteps(root: string): string {
  const has = (file: string): boolean => existsSync(join(root, file));
  const read = (file: string): string => readText(join(root, file)) ?? '';
  const python = detectTestCommand(root)?.endsWith('pytest') ? [pythonStep(has, read('pyproject.toml'))] : [];
  return [...nodeSteps(has, read('package.json')), ...python].join('');
}

const RESTORE = `- name: Take the gate from the default branch, where it has one
  env:
    SOURCE: refs/remotes/origin/\${{ github.event.repository.default_branch }}
  run: |
    if git cat-file -e "$SOURCE:${ACTION_FOLDER}" 2>/dev/null; then
      git restore --source "$SOURCE" ${ACTION_FOLDER}
    fi
`;

/** The steps up to the `with:` of a job that may write. Nothing in them comes from the pull request. */
function trustedSteps(uses: string): string {
  if (uses !== OWN_COPY) return `- uses: ${uses}\n`;
  return `- uses: actions/checkout@v7
  with:
    ref: \${{ github.event.repository.default_branch }}
    sparse-checkout: ${ACTION_FOLDER}
    persist-credentials: false
- uses: ${uses}
  if: hashFiles('${ACTION_FOLDER}/action.yml') != ''
`;
}

export function workflowText(root: string, uses: string): string {
  const steps = (text: string): string => text.replace(/^(?=.)/gm, '      ');
  const isOwn = uses === OWN_COPY;
  const isCheck = "github.event_name == 'pull_request' || github.event_name == 'merge_group'";
  return `name: agent-gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:
  pull_request_review:
    types: [submitted, dismissed]
  issue_comment:
    types: [created, edited, deleted]

permissions: {}

concurrency:
  group: agent-gate-\${{ github.event_name == 'pull_request' && github.event.number || github.run_id }}
  cancel-in-progress: true

jobs:
  # The check to require. It runs the pull request's code, so its token only reads.
  check:
    # A skipped job passes a required check, so this one has that name only when it runs.
    name: \${{ (${isCheck}) && '${CHECK_NAME}' || 'no check' }}
    if: ${isCheck}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      result: \${{ steps.gate.outputs.result }}
    steps:
      - uses: actions/checkout@v7
        with:
${isOwn ? '          fetch-depth: 0\n' : ''}          persist-credentials: false
${steps((isOwn ? RESTORE : '') + installSteps(root))}      - id: gate
        uses: ${uses}
        with:
          comment: false

  # Writes the comment and the commit status.
  publish:
    needs: check
    if: \${{ !cancelled() && github.event_name == 'pull_request' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
${isOwn ? '      contents: read\n' : ''}      pull-requests: write
      statuses: write
    steps:
${steps(trustedSteps(uses))}        with:
          role: publish
          result: \${{ needs.check.outputs.result }}

  # Starts the check again when an approval is given or withdrawn.
  rerun:
    if: >-
      (github.event.review && github.event.review.state != 'commented') ||
      (github.event.issue.pull_request && (contains(github.event.comment.body, '${APPROVE_COMMAND}') ||
      contains(github.event.changes.body.from, '${APPROVE_COMMAND}')))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
${isOwn ? '      contents: read\n' : ''}      pull-requests: read
    steps:
${steps(trustedSteps(uses))}        with:
          role: rerun
`;
}
