/** What an agent is told that it may do when it cannot finish. */
export const WAY_OUT =
  'If the work cannot be done honestly, or a test or the contract is wrong, run `agent-gate handoff "why"` and stop. ' +
  'A person will then decide.';
