#!/bin/sh
# go and cargo start each test binary through this script, which makes it name its tests and keeps what it prints.
runner=$1
binary=$2
shift 2
case "$runner $binary $* " in
  *" --list "* | *" -test.list"*) exec "$binary" "$@" ;;
  "go "*".test "* | "cargo "*/deps/*) [ -n "$AGENT_GATE_RESULTS" ] || exec "$binary" "$@" ;;
  *) exec "$binary" "$@" ;;
esac

log=$(mktemp "$AGENT_GATE_RESULTS/$runner.XXXXXX") || exit
unset AGENT_GATE_RESULTS
printf '%s\n' "$(pwd -P)" "$binary" "$*" >"$log"
if [ "$runner" = go ]; then
  "$binary" -test.v=true "$@" >>"$log" 2>&1
else
  for argument; do
    shift
    case $argument in
      -q | --quiet | --nocapture | --no-capture) ;;
      terse) set -- "$@" pretty ;;
      --format=terse) ;;
      *) set -- "$@" "$argument" ;;
    esac
  done
  RUST_TEST_NOCAPTURE=0 "$binary" "$@" >>"$log"
fi
code=$?
tail -n +4 "$log"
printf '\nexit %s\n' "$code" >>"$log"
exit "$code"
