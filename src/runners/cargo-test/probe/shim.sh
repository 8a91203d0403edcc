# Records each `cargo test`, so that the gate notices one whose binaries do not pass through its wrapper.
for _argument; do
  case $_argument in
    test | t) break ;;
    +* | -*) ;;
    *) return 0 ;;
  esac
done
has "$_argument" test t || return 0
has "$*" --no-run --doc --list --help -h && return 0
case $1 in +*) _toolchain=$1 ;; *) _toolchain= ;; esac
record cargo "$(cargo $_toolchain --version 2>/dev/null)" launch
export AGENT_GATE_LAUNCH=$$
