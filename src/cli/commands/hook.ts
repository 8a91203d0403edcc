import type { Command } from 'commander';
import { AGENTS } from '../../agents/agents.ts';
import { answerAgent } from '../agent-hooks.ts';
import { preCommit, prePush } from '../git-hooks.ts';
import { examples } from '../output.ts';

export function register(program: Command): void {
  const hook = program
    .command('hook')
    .description("what git's hooks and agents' hooks call")
    .addHelpText('after', examples('agent-gate hook pre-commit'));
  hook
    .command('pre-commit')
    .description('judge what is about to be committed, running no commands')
    .addHelpText('after', examples('agent-gate hook pre-commit'))
    .action(preCommit);
  hook
    .command('pre-push')
    .description('judge the commits that git names on standard input, and verify the tasks touched so far')
    .argument('[remote...]', "git's arguments to the hook")
    .addHelpText('after', examples('agent-gate hook pre-push "$@"    # in a pre-push hook'))
    .action(prePush);
  for (const [name, agent] of Object.entries(AGENTS)) {
    hook
      .command(name)
      .description(`answer an event of ${agent.title}, given as JSON on standard input`)
      .addHelpText('after', examples(`agent-gate hook ${name} < event.json`))
      .action(() => answerAgent(agent));
  }
}
