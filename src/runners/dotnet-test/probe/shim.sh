# Has `dotnet test` write a TRX report for each test project, into a folder of the gate's.
[ -n "$AGENT_GATE_RESULTS" ] && [ "$1" = test ] || return 0
has "$*" -h --help '-[?]' -t --list-tests --test-modules && return 0
# MSBuild gives these characters a meaning in the value of a property.
case $AGENT_GATE_RESULTS in *[\;,%]*) return 0 ;; esac

_reports=$AGENT_GATE_RESULTS/dotnet-test
if ! mkdir -p "$_reports" 2>/dev/null || ! _output=$(mktemp "$_reports/output.XXXXXX" 2>/dev/null); then
  printf '\nagent-gate: cannot record the results of dotnet-test: the folder cannot be written\n' >&2
  return 0
fi
# A runner that a test starts is not watched.
unset AGENT_GATE_RESULTS
shift

_has_assembly= _has_own_logger=
for _argument; do
  case $_argument in
    *[Tt][Rr][Xx]*) _has_own_logger=yes ;;
    *.runsettings) grep -q -i -s trx "${_argument#-*[:=]}" && _has_own_logger=yes ;;
    -* | *=*) ;;
    *.dll | *.exe) _has_assembly=yes ;;
  esac
done
# Given an assembly, `dotnet test` does without MSBuild.
if [ -z "$_has_assembly" ]; then
  _targets=$_probes/dotnet/agent-gate.targets
  export AGENT_GATE_OWN_TARGETS="$CustomAfterMicrosoftCommonTargets" CustomAfterMicrosoftCommonTargets="$_targets"
  set -- "-p:AgentGateReports=$_reports" "$@"
elif [ -z "$_has_own_logger" ]; then
  set -- --logger "trx;LogFileName=$_output.trx" "$@"
fi
: >"$_output.start"
"$_name" test "$@" >"$_output"
_code=$?

# The logger prints the path of each report, after a label in the user's language.
grep -a -v -F "$_reports/" "$_output" | tee "$_output.shown"
LC_ALL=C sed -n 's|^[^ /][^/]*\(/.*\.trx\)$|\1|p' "$_output.shown" | sort >"$_output.own"
# Projects that write one and the same report overwrite each other's results.
if [ -z "$(uniq -d "$_output.own")" ]; then
  _count=0
  while IFS= read -r _report; do
    _count=$((_count + 1))
    [ "$_report" -nt "$_output.start" ] && cp "$_report" "$_output.$_count.trx"
  done <"$_output.own"
fi
rm -f "$_output" "$_output.start" "$_output.shown" "$_output.own"
exit "$_code"
