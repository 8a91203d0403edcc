# Puts the probe first on PYTHONPATH, and finds the module that `-m` names.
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

# record_if_isolated RUNNER ARGUMENT…: under -I, -E or -S, Python does not load sitecustomize from PYTHONPATH.
record_if_isolated() {
  [ -n "$_isolated" ] && [ "$_module" = "$1" ] || return 0
  has "$*" --version -V --help -h --collect-only --co && return 0
  record "$1" "" unwatched "Python's option -I, -E or -S keeps the gate's probe out"
  unset AGENT_GATE_RESULTS
}
