# `commit` and `push` are the stage names that every version of pre-commit accepts.
- id: agent-gate
  name: agent-gate
  description: Judges what is about to be committed.
  entry: hooks/pre-commit
  language: script
  stages: [commit]
  always_run: true
  pass_filenames: false
  verbose: true
- id: agent-gate-push
  name: agent-gate (push)
  description: Judges what is about to be pushed, and verifies the tasks touched so far.
  entry: hooks/pre-push
  language: script
  stages: [push]
  always_run: true
  pass_filenames: false
  verbose: true
