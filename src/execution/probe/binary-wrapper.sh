#!/bin/sh
# Installed as go-test and cargo-test. Through `go test -exec` and cargo's `runner` setting, each test binary is started
# by this script, which makes it name its tests and keeps what it prints.
# Names start with an underscore, since assigning to one that the user has exported would change it for the program.
_runner=${0##*/}
_runner=${_runner%-test}
_binary=$1
shift

# Both settings apply to `go run` and `cargo run` too. Cargo puts a hash in the name of a test binary and of no program
# that it runs, wherever it keeps them. rustdoc reports on its own binaries.
is_test() {
  case $_runner/${_binary##*/} in
    go/*.test) true ;;
    go/* | cargo/rust_out) false ;;
    *) [ -n "$AGENT_GATE_CARGO_TEST" ] || expr "$_binary" : '.*-[0-9a-f]\{16\}$' >/dev/null ;;
  esac
}

[ -n "$AGENT_GATE_RESULTS" ] && is_test || exec "$_binary" "$@"
if ! _log=$(mktemp "$AGENT_GATE_RESULTS/$_runner.$AGENT_GATE_CARGO_TEST.XXXXXX" 2>/dev/null); then
  printf '\nagent-gate: cannot record the results of %s: the folder cannot be written\n' "$_runner" >&2
  exec "$_binary" "$@"
fi
# The log stays empty, which shows that this script was reached.
case " $* " in *" --list "* | *" -test.list"*) exec "$_binary" "$@" ;; esac

unset AGENT_GATE_RESULTS AGENT_GATE_CARGO_TEST
printf '%s\n' "$(pwd -P)" "$_binary" "$*" >"$_log"
if [ "$_runner" = go ]; then
  "$_binary" -test.v=true "$@" >>"$_log" 2>&1
else
  for _argument; do
    shift
    case $_argument in
      -q | --quiet | --nocapture | --no-capture) ;;
      terse) set -- "$@" pretty ;;
      --format=terse) ;;
      *) set -- "$@" "$_argument" ;;
    esac
  done
  RUST_TEST_NOCAPTURE=0 "$_binary" "$@" >>"$_log"
fi
_code=$?
tail -n +4 "$_log"
printf '\nexit %s\n' "$_code" >>"$_log"
exit "$_code"
