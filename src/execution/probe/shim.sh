#!/bin/sh
# The start of every shim. A shim stands first on PATH in place of a program. A script or a Makefile may have replaced
# the variable that carries a probe, so the shim puts it back at the last moment. It also tells the gate of a runner
# that starts where no probe can follow.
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
