/** With this variable set, a git hook answers `doctor` with its value, judges nothing, and stops git. */
export const PROBE = 'AGENT_GATE_PROBE';
