#!/bin/sh
# Stands first on PATH for node, python, pytest, go and cargo. A script, a Makefile or an .npmrc may have replaced the
# variable that carries the probe, so it is put back at the last moment. It also tells the gate of a runner that
# starts where no probe can follow.
# Names start with an underscore, since assigning to one that the user has exported would change it for the program.
_here=${0%/*}
_name=${0##*/}
_probes=${_here%/*}
# A version manager may look the program up again, and must not find this file.
while case $PATH in *"$_here:"*) true ;; *) false ;; esac; do
  PATH=${PATH%%"$_here:"*}${PATH#*"$_here:"}
done

# record RUNNER VERSION EVENT [CAUSE]
record() {
  [ -n "$AGENT_GATE_RESULTS" ] || return 0
  _version=$(printf '%s\n' "$2" | sed -n '1s/^[^0-9]*\([0-9][0-9.]*\).*/\1/p')
  printf '{"event":"%s","runner":"%s","version":"%s","cause":"%s","pid":%s}\n' "$3" "$1" "$_version" "$4" $$ \
    2>/dev/null >>"$AGENT_GATE_RESULTS/$$-shim.jsonl" ||
    printf '\nagent-gate: cannot record the results of %s: the folder cannot be written\n' "$1" >&2
}

# has WORDS PATTERN…: whether one of the words matches one of the patterns.
has() {
  _words=" $1 "
  shift
  for _pattern; do
    case $_words in *" "$_pattern" "*) return 0 ;; esac
  done
  return 1
}

prepare_node() {
  _preload="--require \"$_probes/preload.cjs\""
  case $NODE_OPTIONS in
    *"$_preload"*) NODE_OPTIONS=${NODE_OPTIONS%%"$_preload"*}${NODE_OPTIONS#*"$_preload"} ;;
  esac
  if ! has "$NODE_OPTIONS $*" --permission --experimental-permission; then
    [ -z "$AGENT_GATE_RESULTS$AGENT_GATE_FILES" ] || export NODE_OPTIONS="$_preload $NODE_OPTIONS"
  elif has "$*" --test; then
    record node:test "$(node --version)" unwatched "Node's permission model keeps the gate's probe out"
    unset AGENT_GATE_RESULTS
  fi
}

# Under -I, -E or -S, Python does not load sitecustomize from PYTHONPATH.
prepare_python() {
  export PYTHONPATH="$_probes/python${PYTHONPATH:+:$PYTHONPATH}"
  _isolated= _module= _previous=
  for _argument; do
    case $_previous in
      -W | -X) _previous= && continue ;;
      -*m) _module=$_argument && break ;;
    esac
    case $_argument in
      -m?*) _module=${_argument#-m} && break ;;
      -W* | -X* | --*) ;;
      -*[IES]*) _isolated=yes ;;
      -*) ;;
      *) break ;;
    esac
    case $_argument in -[WX]?*) _previous= ;; *) _previous=$_argument ;; esac
  done
  [ -n "$_isolated" ] && has "$_module" pytest unittest || return 0
  has "$*" --version -V --help -h --collect-only --co && return 0
  record "$_module" "" unwatched "Python's option -I, -E or -S keeps the gate's probe out"
  unset AGENT_GATE_RESULTS
}

# For this call alone: Makefiles hand $(GOFLAGS) to `go build`, which refuses the flag.
prepare_go() {
  has "$*" test || return 0
  _flags=${GOFLAGS:-$(go env GOFLAGS)}
  case $_flags in *"$_probes/go-test"*) return 0 ;; esac
  if has "$_flags $*" -exec '-exec=*' --exec '--exec=*' "'-exec=*" || [ "$GOARCH" = wasm ]; then
    has "$*" -c -n -list '-list=*' || record go "$(go version)" unwatched "another program starts its test binaries (-exec)"
    unset AGENT_GATE_RESULTS
    return 0
  fi
  record go "$(go version)" launch
  case $_probes in
    *" "*) export GOFLAGS="$_flags '-exec=\"$_probes/go-test\"'" ;;
    # Old versions of go know no quotes in GOFLAGS.
    *) export GOFLAGS="$_flags -exec=$_probes/go-test" ;;
  esac
}

prepare_cargo() {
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
  export AGENT_GATE_CARGO_TEST=$$
}

case $_name in
  node) prepare_node "$@" ;;
  go) prepare_go "$@" ;;
  cargo) prepare_cargo "$@" ;;
  *) prepare_python "$@" ;;
esac
exec "$_name" "$@"
