# The gate judges its own pull requests. The job that gives the verdict runs the default branch's version.
name: agent-gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  pull_request_review:
    types: [submitted, dismissed]
  issue_comment:
    types: [created, edited, deleted]

permissions: {}

jobs:
  judge:
    if: github.event_name == 'pull_request' && github.event.pull_request.state == 'open'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      result: ${{ steps.gate.outputs.result }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: npm ci
      - id: gate
        uses: ./
        with:
          comment: false

  confirm:
    name: ${{ github.event_name == 'pull_request' && github.event.pull_request.state == 'open' && 'agent-gate' || 'no check' }}
    needs: judge
    if: always() && github.event_name == 'pull_request' && github.event.pull_request.state == 'open'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
        with:
          role: confirm
          result: ${{ needs.judge.outputs.result }}

  rerun:
    if: >-
      (github.event.review && github.event.review.state != 'commented') ||
      (github.event.issue.pull_request &&
      (contains(github.event.comment.body, '/agent-gate') || contains(github.event.changes.body.from, '/agent-gate')))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
      contents: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
        with:
          role: rerun
