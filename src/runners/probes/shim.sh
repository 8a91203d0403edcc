#!/bin/sh
# Stands first on PATH for node, python, pytest and go. A script, a Makefile or an .npmrc may have replaced the variable
# that carries the probe, so it is put back at the last moment.
here=${0%/*}
name=${0##*/}
probes=${here%/*}
# A version manager may look the program up again, and must not find this file.
while case $PATH in *"$here:"*) true ;; *) false ;; esac; do
  PATH=${PATH%%"$here:"*}${PATH#*"$here:"}
done

case $name in
  node)
    preload="--require \"$probes/preload.cjs\""
    case $NODE_OPTIONS in
      *"$preload"*) NODE_OPTIONS=${NODE_OPTIONS%%"$preload"*}${NODE_OPTIONS#*"$preload"} ;;
    esac
    case "$NODE_OPTIONS $* " in
      *"-permission "*) ;;
      *) [ -z "$AGENT_GATE_RESULTS$AGENT_GATE_FILES" ] || export NODE_OPTIONS="$preload $NODE_OPTIONS" ;;
    esac
    ;;
  go)
    # For this call alone: Makefiles hand $(GOFLAGS) to `go build`, which refuses the flag.
    case " $* " in
      *" test "*) export GOFLAGS="${GOFLAGS:-$(go env GOFLAGS)} '-exec=\"$probes/binary.sh\" go'" ;;
    esac
    ;;
  *) export PYTHONPATH="$probes/python${PYTHONPATH:+:$PYTHONPATH}" ;;
esac
exec "$name" "$@"
