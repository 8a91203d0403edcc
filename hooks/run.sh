#!/bin/sh
# Finds agent-gate and runs it with these arguments. It never downloads anything, and it fails if it finds nothing.

subcommand=${1-}

stop() {
  printf 'agent-gate: %s\n' "$@" >&2
  # While the gate is on trial, a teammate who has not installed it can go on working.
  if [ "$subcommand" = hook ] && git grep -qE "^mode: *[\"']?observe" HEAD -- ':/.agent-gate/config.y*ml' 2>/dev/null; then
    echo 'agent-gate: in observe mode that stops nothing.' >&2
    exit 0
  fi
  exit 2
}

no_node() {
  stop 'Node.js was not found, so nothing was checked.' \
    'Install Node.js 20 or later. If this program starts without your PATH, run this in a terminal:' \
    "  git config agent-gate.node \"\$(command -v node)\""
}

# Editors and git clients often start without the PATH that a version manager sets up.
if ! command -v node >/dev/null 2>&1 && node=$(git config agent-gate.node); then
  PATH=$(dirname "$node"):$PATH
fi

run_if_there() {
  [ -f "$cli" ] || return 0
  command -v node >/dev/null 2>&1 || no_node
  exec node "$cli" "$@"
}

# The package that this script is in, then the project's own copy.
for cli in "$(dirname "$0")/../dist/cli.cjs" node_modules/agent-gate/dist/cli.cjs; do run_if_there "$@"; done
# A new worktree has no node_modules, so it borrows from the first one.
for folder in "$(git rev-parse --show-toplevel 2>/dev/null)" "$(git rev-parse --git-common-dir 2>/dev/null)/.."; do
  cli=$folder/node_modules/agent-gate/dist/cli.cjs
  run_if_there "$@"
done

if command -v agent-gate >/dev/null 2>&1; then
  command -v node >/dev/null 2>&1 && exec agent-gate "$@"
  agent-gate "$@"
  status=$?
  [ "$status" = 127 ] && no_node
  exit "$status"
fi

cli=$(git config agent-gate.cli)
run_if_there "$@"
# A version manager keeps a global agent-gate beside Node, so both go missing together.
command -v node >/dev/null 2>&1 || no_node
stop 'the gate was not found, so nothing was checked.' \
  "Install this project's dependencies, or put agent-gate on PATH, or say where it is:" \
  '  git config agent-gate.cli /path/to/agent-gate/dist/cli.cjs'
