import { COMMENT_COMMANDS } from '../../model/approval.ts';
import { ACTION_FOLDER } from './action-copy.ts';

export const CHECK_NAME = 'agent-gate';
export const OWN_COPY = `./${ACTION_FOLDER}`;

/** An edit of a merged pull request's description is a `pull_request` event too. */
const IS_CHECK =
  "(github.event_name == 'pull_request' && github.event.pull_request.state == 'open') || github.event_name == 'merge_group'";
const COPY_ON_DEFAULT_BRANCH = `hashFiles('${ACTION_FOLDER}/action.yml')`;

/** Whether the text of a comment, as `field` of the event has it, holds one of the gate's commands. */
const holdsCommand = (field: string): string =>
  COMMENT_COMMANDS.map((command) => `contains(github.event.${field}, '${command}')`).join(' || ');

const indented = (steps: string): string => steps.replace(/^(?=.)/gm, '      ');

/** The checkout is a test merge, and the base may have other dependencies by now than the head that is judged. */
function judgeSteps(installs: string, uses: string): string {
  const toHead = `    fetch-depth: 2
- name: Take the files of the pull request's own head, to install its dependencies
  if: github.event_name == 'pull_request'
  env:
    HEAD: \${{ github.event.pull_request.head.sha }}
    GIT_LFS_SKIP_SMUDGE: 1
  run: git restore --source "$HEAD" --staged --worktree -- . ':!${ACTION_FOLDER}'
`;
  return `- uses: actions/checkout@v7
  with:
    persist-credentials: false
${installs && toHead}${installs}# If your tests need more, add steps here and delete this file's first line.
- id: gate
  uses: ${uses}
  with:
    comment: false
`;
}

const DEFAULT_BRANCH = `- uses: actions/checkout@v7
  with:
    ref: \${{ github.event.repository.default_branch }}
    persist-credentials: false
`;

/** The step of a job that may write, up to its `with:`. It never runs the pull request's copy of the Action. */
function trustedStep(uses: string): string {
  return `- uses: ${uses}\n${uses === OWN_COPY ? `  if: ${COPY_ON_DEFAULT_BRANCH} != ''\n` : ''}`;
}

function confirmSteps(uses: string): string {
  const untilAdopted = `- name: Until the default branch has the gate, the other job decides
  if: ${COPY_ON_DEFAULT_BRANCH} == ''
  run: test '\${{ needs.judge.result }}' = success
`;
  return `${DEFAULT_BRANCH}${trustedStep(uses)}  with:
    role: confirm
    result: \${{ needs.judge.outputs.result }}
    comment: \${{ needs.judge.result != 'cancelled' }}
${uses === OWN_COPY ? untilAdopted : ''}`;
}

function rerunSteps(uses: string): string {
  const checkout = uses === OWN_COPY ? `${DEFAULT_BRANCH}    sparse-checkout: ${ACTION_FOLDER}\n` : '';
  return `${checkout}${trustedStep(uses)}  with:\n    role: rerun\n`;
}

/** `installs` is the YAML of the steps that install dependencies. */
export function workflowText(installs: string, uses: string): string {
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

# Only a new commit cancels a run. A cancelled run fails the check of its commit, even beside a later pass.
concurrency:
  group: agent-gate-\${{ contains(fromJSON('["opened", "synchronize"]'), github.event.action) && github.event.number || github.run_id }}
  cancel-in-progress: true

jobs:
  # Runs the pull request's code, so its token only reads.
  judge:
    if: ${IS_CHECK}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      result: \${{ steps.gate.outputs.result }}
    steps:
${indented(judgeSteps(installs, uses))}
  # The check to require. It runs none of that code, judges the diff again, and writes the comment and the status.
  confirm:
    # A skipped job passes a required check, so this one has that name only when it runs.
    name: \${{ (${IS_CHECK}) && '${CHECK_NAME}' || 'no check' }}
    needs: judge
    if: always() && (${IS_CHECK})
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write
      statuses: write
    steps:
${indented(confirmSteps(uses))}
  # Starts the check again when an approval or a waiver is given or withdrawn.
  rerun:
    if: >-
      (github.event.review && github.event.review.state != 'commented') ||
      (github.event.issue.pull_request && (
      ${holdsCommand('comment.body')} ||
      ${holdsCommand('changes.body.from')}))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
${uses === OWN_COPY ? '      contents: read\n' : ''}      pull-requests: read
    steps:
${indented(rerunSteps(uses))}`;
}
