[ -n "$_isolated" ] && has "$*" --test || return 0
record node:test "$(node --version)" unwatched "Node's permission model keeps the gate's probe out"
unset AGENT_GATE_RESULTS
