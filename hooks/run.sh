#!/bin/sh
# Finds agent-gate and runs it with these arguments. It never downloads anything, and it fails if it finds nothing.

subcommand=${1-}

# An agent's hook must exit 0, and tells the person through this field of its answer.
case "$subcommand ${2-}" in
  'hook pre-'*) notice= ;;
  'hook cursor') notice=user_message ;;
  'hook opencode') notice=notice ;;
  'hook '*) notice=systemMessage ;;
  *) notice= ;;
esac
# An agent starts this script as an alias of git's, which sets these.
[ -z "$notice" ] || unset GIT_DIR GIT_WORK_TREE GIT_PREFIX

stop() {
  printf 'agent-gate: %s\n' "$@" >&2
  if [ -n "$notice" ]; then
    printf '{"%s":"agent-gate: %s"}\n' "$notice" "$1"
    exit 0
  fi
  [ "$subcommand" = hook ] || exit 2
  # While the gate is on trial, a teammate who has not installed it can go on working.
  if git grep -qE "^mode: *[\"']?observe" HEAD -- ':/.agent-gate/config.y*ml' 2>/dev/null; then
    echo 'agent-gate: in observe mode that stops nothing.' >&2
    exit 0
  fi
  # An install turns the hooks on in a release job too, where nobody can follow the advice.
  if [ "${GITHUB_ACTIONS-}${GITLAB_CI-}" = true ]; then
    echo 'agent-gate: in a CI job that stops nothing.' >&2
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

run() {
  [ -n "$notice" ] || exec "$@"
  "$@" || stop 'the gate failed, so nothing was checked. Run agent-gate doctor.'
  exit 0
}

run_if_there() {
  [ -f "$1" ] || return 0
  command -v node >/dev/null 2>&1 || no_node
  run node "$@"
}

# The package that this script is in, then the project's own copy.
for cli in "$(dirname "$0")/../dist/cli.cjs" node_modules/agent-gate/dist/cli.cjs; do run_if_there "$cli" "$@"; done
# A new worktree has no node_modules, so it borrows from the first one.
root=$(git rev-parse --show-toplevel 2>/dev/null)
git_folder=$(git rev-parse --git-common-dir 2>/dev/null)
for folder in "$root" "$git_folder/.."; do run_if_there "$folder/node_modules/agent-gate/dist/cli.cjs" "$@"; done

if command -v agent-gate >/dev/null 2>&1; then
  command -v node >/dev/null 2>&1 && run agent-gate "$@"
  # A version manager's wrapper may find Node by itself.
  agent-gate --version >/dev/null 2>&1 || no_node
  run agent-gate "$@"
fi

run_if_there "$(git config agent-gate.cli)" "$@"
# The repository's copy of the Action holds the whole gate. It is unpacked once.
run_if_there "$root/.agent-gate/action/cli" "$git_folder/agent-gate" "$@"
# A version manager keeps a global agent-gate beside Node, so both go missing together.
command -v node >/dev/null 2>&1 || no_node
stop 'the gate was not found, so nothing was checked.' \
  "Install this project's dependencies, or put agent-gate on PATH, or say where it is:" \
  '  git config agent-gate.cli /path/to/agent-gate/dist/cli.cjs'
