# Puts the probe first in NODE_OPTIONS. Under the permission model Node may not read it, and `_isolated` is set instead.
_isolated=
_preload="--require \"$_probes/preload.cjs\""
case $NODE_OPTIONS in
  *"$_preload"*) NODE_OPTIONS=${NODE_OPTIONS%%"$_preload"*}${NODE_OPTIONS#*"$_preload"} ;;
esac
if has "$NODE_OPTIONS $*" --permission --experimental-permission; then
  _isolated=yes
elif [ -n "$AGENT_GATE_RESULTS$AGENT_GATE_FILES" ]; then
  export NODE_OPTIONS="$_preload $NODE_OPTIONS"
fi
