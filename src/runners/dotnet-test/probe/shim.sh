# Has `dotnet test` write a TRX report for each test project, into a folder of the gate's.
[ -n "$AGENT_GATE_RESULTS" ] && [ "$1" = test ] || return 0
has "$*" -h --help '-?' -t --list-tests --test-modules && return 0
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

_has_assembly=
for _argument; do
  case $_argument in
    -* | *=*) ;;
    *.dll | *.exe) _has_assembly=yes ;;
  esac
done
if [ -n "$_has_assembly" ]; then
  # Given an assembly, `dotnet test` does without MSBuild.
  "$_name" test --logger "trx;LogFileName=$_output.trx" "$@" >"$_output"
else
  AGENT_GATE_OWN_TARGETS=$CustomAfterMicrosoftCommonTargets \
    CustomAfterMicrosoftCommonTargets=$_probes/dotnet/agent-gate.targets \
    "$_name" test "-p:AgentGateReports=$_reports" "$@" >"$_output"
fi
_code=$?
# The logger prints the name of its report.
grep -a -v -F "$_reports/" "$_output"
rm -f "$_output"
exit "$_code"
