# Starts a compiled test binary, and keeps what it prints. The runner's part of this script, above, defines three
# functions: `is_test_binary PATH`, `only_lists_tests ARGUMENT…`, and `run_binary ARGUMENT…`, which prints the results.
# Names start with an underscore, since assigning to one that the user has exported would change it for the program.
_binary=$1
shift

[ -n "$AGENT_GATE_RESULTS" ] && is_test_binary "$_binary" || exec "$_binary" "$@"
if ! _log=$(mktemp "$AGENT_GATE_RESULTS/$_runner.$AGENT_GATE_LAUNCH.XXXXXX" 2>/dev/null); then
  printf '\nagent-gate: cannot record the results of %s: the folder cannot be written\n' "$_runner" >&2
  exec "$_binary" "$@"
fi
# The log stays empty, which shows that this script was reached.
if only_lists_tests "$@"; then exec "$_binary" "$@"; fi

unset AGENT_GATE_RESULTS AGENT_GATE_LAUNCH
printf '%s\n' "$(pwd -P)" "$_binary" "$*" >"$_log"
run_binary "$@" >>"$_log"
_code=$?
tail -n +4 "$_log"
printf '\nexit %s\n' "$_code" >>"$_log"
exit "$_code"
