name: agent-gate
description: Decides from git and the test runner whether a coding agent's work is really done.
author: The agent-gate contributors
branding:
  icon: shield
  color: green

inputs:
  token:
    description: Fetches history, reads approvals and, where it may, writes the status and the comment.
    default: ${{ github.token }}
  vault-key:
    description: The key to the hidden tests. Without it, a task that has some needs review.
  static:
    description: Run no commands, and leave tasks pending.
    default: "false"
  contract:
    description: The name or path of a contract that also governs the change.
  task:
    description: Judge only this task and those that it depends on.
  comment:
    description: Keep one comment on the pull request up to date.
    default: "true"
  role:
    description: "`judge` the change, `confirm` the result of a job that did, or `rerun` the check after an approval. Only the first runs the change's code."
    default: judge
  result:
    description: For `confirm`, the `result` output of the step that judged.

outputs:
  verdict:
    description: "`pass`, `fail`, `review` or `error`."
  done:
    description: "`true` when a contract governs, all of its tasks are done and the verdict is `pass`."
  tasks:
    description: The ids of the tasks as a JSON array, for a matrix.
  report:
    description: The path of the JSON report.
  sarif:
    description: The path of the SARIF report.
  result:
    description: What a `confirm` step in another job needs. Pass it on unread.

runs:
  using: node24
  main: dist/action.cjs
