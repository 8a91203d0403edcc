// The top-level `--help`: the commands by what a person is doing, the everyday ones first.
import type { Command } from 'commander';
import { examples } from './output.ts';

/** Each command has one short line here, and its whole description in its own `--help`. */
const SECTIONS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'Work on a task:': {
    check: 'judge the change',
    plan: 'write a task contract',
    freeze: 'lock a contract before the work starts',
    status: 'show the tasks and what to do next',
    report: 'show the last check as a web page',
  },
  'Decide, as a person:': {
    approve: 'approve a contract, or findings that need review',
    waive: 'accept errors of scope or tests, with a reason',
  },
  'Set up a project:': {
    audit: 'show what the gate would have stopped in the past',
    init: 'add the policy, git hooks and GitHub workflow',
    doctor: 'try the set-up, and say how to mend it',
    lint: 'validate the policy, contracts and records',
    vault: 'keep tests that the agent cannot read',
    upgrade: 'bring the files from init up to this release',
    uninstall: 'undo what init did',
  },
  'Work with an agent:': {
    run: 'keep an agent working until the contract is done',
    handoff: 'stop and ask a person, as an agent',
    mcp: 'serve the gate to an agent as tools',
    hook: "what git's hooks and agents' hooks call",
  },
  'Keep what was learnt:': {
    log: 'add a worklog entry',
    record: 'add a lesson, a decision or another record',
    recall: 'search the records',
    knowledge: 'look after the records',
  },
};

/** Call this once the commands are registered. */
export function arrangeHelp(program: Command): void {
  const entries = Object.entries(SECTIONS).flatMap(([heading, summaries]) =>
    Object.entries(summaries).map(([name, summary]) => ({ heading, name, summary })),
  );
  const placeOf = (command: Command): number => entries.findIndex(({ name }) => name === command.name());
  for (const command of program.commands) {
    const entry = entries[placeOf(command)];
    if (entry) command.helpGroup(entry.heading).summary(entry.summary);
  }
  // Commander lists the sections in the order of this array.
  (program.commands as Command[]).sort((a, b) => placeOf(a) - placeOf(b));
  program
    .commandsGroup('Learn more:')
    .helpCommand('help [command]', "show a command's flags and examples")
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText('after', examples('agent-gate audit', 'agent-gate check --base main'))
    .addHelpText('after', '\nExit codes: 0 pass, 1 fail, 2 could not judge, 3 needs review.');
}
