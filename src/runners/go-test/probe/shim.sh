# Sets the flag for this call alone: Makefiles hand $(GOFLAGS) to `go build`, which refuses it.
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
