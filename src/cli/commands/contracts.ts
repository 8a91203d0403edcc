import { type Command, Option } from 'commander';
import { type AgentName, HEADLESS_NAMES } from '../../agents/agents.ts';
import { freeze } from '../../gate/freeze.ts';
import { lint } from '../../gate/lint.ts';
import { defaultVerify, type PlanRequest, plan } from '../../gate/plan.ts';
import { scopeHints } from '../../gate/scope-hints.ts';
import type { Contract } from '../../model/contract.ts';
import { PROOF_KINDS } from '../../model/contract.ts';
import { PROOF_OWED } from '../../model/proof.ts';
import { count, listSome } from '../../model/text.ts';
import { conclude, examples, type Format, formatOption } from '../output.ts';
import { ask, isInteractive, say, terminalProgress } from '../terminal.ts';

type PlanFlags = Omit<PlanRequest, 'cwd' | 'name'>;

function taskLines(contract: Contract): string[] {
  const tasks = contract.tasks.flatMap(({ id, scope, verify, proof }) => {
    const owed = proof && PROOF_OWED[proof];
    const line = `${id} may change ${listSome(scope)}, and is done when \`${verify}\` passes`;
    return owed ? [line, `${id} also owes ${owed} (proof: ${proof})`] : [line];
  });
  return [...tasks, ...scopeHints(process.cwd(), contract)].map((line) => `  ${line}`);
}

async function withAnswers(flags: PlanFlags): Promise<PlanFlags> {
  if (flags.from !== undefined || (flags.goal && flags.scope) || !isInteractive()) return flags;
  const goal = flags.goal ?? (await ask('What is the goal?'));
  const scope =
    flags.scope ?? (await ask('Which paths may change? Patterns, with spaces between them:')).match(/\S+/g) ?? [];
  const verify = flags.verify ?? (await ask('Which command proves it done?', await defaultVerify(process.cwd())));
  return { ...flags, goal, scope, verify: verify || undefined };
}

async function runPlan(name: string, { agent, ...flags }: PlanFlags & { agent?: AgentName }): Promise<void> {
  const request = { ...(agent ? flags : await withAnswers(flags)), cwd: process.cwd(), name };
  const { path, contract, strays } = agent
    ? await (await import('../../agents/draft.ts')).draftContract(request, agent, terminalProgress())
    : { ...(await plan(request)), strays: [] };
  say(
    `Wrote ${path}`,
    ...taskLines(contract),
    ...(strays.length > 0 ? [`The agent also changed ${listSome(strays)}.`] : []),
    `Read it, add any acceptance tests, then run \`agent-gate freeze ${name}\`.`,
  );
}

async function runFreeze(typed: string, { base }: { base?: string }): Promise<void> {
  const { name, contract, lock, outcome } = await freeze(process.cwd(), typed, base);
  const [pins, suites] = [Object.keys(lock.tests), Object.keys(lock.vaults)];
  const closing = {
    unchanged: 'Nothing changed since it was frozen.',
    frozen: 'Commit the contract with its lock before the work starts.',
    amended: 'If the earlier lock is committed, this is an amendment, and a person must approve it.',
  };
  say(
    `Contract "${name}" is frozen.`,
    ...taskLines(contract),
    ...(pins.length > 0 ? [`  ${count(pins.length, 'file')} pinned: ${listSome(pins)}`] : []),
    ...(suites.length > 0 ? [`  ${count(suites.length, 'hidden suite')}: ${listSome(suites)}`] : []),
    closing[outcome],
  );
}

export function register(program: Command): void {
  program
    .command('plan')
    .description('write a task contract')
    .argument('<name>', "the contract's name")
    .option('--goal <text>', 'what the work is for')
    .option('--scope <glob...>', 'the paths that may change; quote patterns, so that the shell leaves them alone')
    .option('--verify <command>', "what proves it done (default: the policy's test, else the detected runner)")
    .addOption(
      new Option(
        '--proof <kind>',
        'what a task must show: a test that fails without it (the default), a change of code, or nothing',
      ).choices(PROOF_KINDS),
    )
    .option('--from <file>', "take the tasks from waker's YAML, or from Markdown with scope: and verify: lines")
    .addOption(
      new Option('--agent <name>', 'have an agent draft it from the goal').choices(HEADLESS_NAMES).conflicts('from'),
    )
    .addHelpText('after', examples("agent-gate plan cart --goal 'Cart totals are right' --scope 'src/cart/**'"))
    .action(runPlan);
  program
    .command('freeze')
    .description('lock a contract, its pinned tests and its hidden suites')
    .argument('<name>', "the contract's name")
    .option('--base <ref>', 'test files that differ from this branch are pinned (default: the default branch)')
    .addHelpText('after', examples('agent-gate freeze cart'))
    .action(runFreeze);
  program
    .command('lint')
    .description('validate config, contracts and knowledge bundles as they are on disk')
    .argument('[path...]', "files or bundles (default: the project's own)")
    .addOption(formatOption())
    .addHelpText('after', examples('agent-gate lint', 'agent-gate lint .waker/tasks.yaml'))
    .action(async (paths: string[], { format }: { format: Format }) =>
      conclude(await lint(process.cwd(), paths), format),
    );
}
