# The `runner` setting applies to `cargo run` too. Cargo puts a hash in the name of a test binary and of no program that
# it runs, wherever it keeps them. rustdoc reports on its own binaries.
is_test_binary() {
  [ "${1##*/}" != rust_out ] || return 1
  [ -n "$AGENT_GATE_LAUNCH" ] || expr "$1" : '.*-[0-9a-f]\{16\}$' >/dev/null
}

only_lists_tests() {
  case " $* " in *" --list "*) true ;; *) false ;; esac
}

# Leaves out the options with which the binary would not name each test on a line of its own.
run_binary() {
  for _argument; do
    shift
    case $_argument in
      -q | --quiet | --nocapture | --no-capture) ;;
      terse) set -- "$@" pretty ;;
      --format=terse) ;;
      *) set -- "$@" "$_argument" ;;
    esac
  done
  RUST_TEST_NOCAPTURE=0 "$_binary" "$@"
}
