import { type Command, Option } from 'commander';
import { type AgentName, HEADLESS_NAMES } from '../../agents/agents.ts';
import { rememberBase } from '../../gate/base.ts';
import { freeze } from '../../gate/freeze.ts';
import { lint } from '../../gate/lint.ts';
import { defaultVerify, type PlanRequest, plan } from '../../gate/plan/plan.ts';
import { MAX_INPUT_BYTES, STANDARD_INPUT } from '../../gate/plan/read-source.ts';
import { scopeHints } from '../../gate/plan/scope-hints.ts';
import { withRepository } from '../../git/repository.ts';
import type { Contract } from '../../model/contract.ts';
import { PROOF_KINDS } from '../../model/contract.ts';
import { PROOF_OWED } from '../../model/proof.ts';
import { count, listSome } from '../../model/text.ts';
import { oneLine } from '../../report/plain.ts';
import { conclude, examples, type Format, formatOption } from '../output.ts';
import { readStandardBytes } from '../standard-input.ts';
import { ask, isInteractive, say, terminalProgress } from '../terminal.ts';

type PlanFlags = Omit<PlanRequest, 'cwd' | 'name' | 'input' | 'askScope'>;

interface PlanCommandFlags extends PlanFlags {
  agent?: AgentName;
  base?: string;
  freeze?: true;
}

function taskLines(contract: Contract): string[] {
  const tasks = contract.tasks.flatMap(({ id, scope, verify, proof }) => {
    const owed = proof && PROOF_OWED[proof];
    const line = `${id} may change ${listSome(scope)}, and is done when \`${verify}\` passes`;
    return owed ? [line, `${id} also owes ${owed} (proof: ${proof})`] : [line];
  });
  const exceptions = Object.entries({ may_change: contract.mayChange, may_update: contract.mayUpdate }).flatMap(
    ([key, entries]) =>
      entries.length > 0 ? `${key}: ${listSome(entries)}. That counts in full once a person approves.` : [],
  );
  return [...tasks, ...exceptions, ...scopeHints(process.cwd(), contract)].map((line) => `  ${line}`);
}

async function askScope(tasks?: string): Promise<string[]> {
  const question = `Which paths may change${tasks ? ` for ${oneLine(tasks)}` : ''}? Patterns, with spaces between them:`;
  return (await ask(question)).match(/\S+/g) ?? [];
}

async function withAnswers(flags: PlanFlags): Promise<PlanFlags> {
  if (flags.from !== undefined || (flags.goal && flags.scope) || !isInteractive()) return flags;
  const goal = flags.goal ?? (await ask('What is the goal?'));
  const scope = flags.scope ?? (await askScope());
  const verify = flags.verify ?? (await ask('Which command proves it done?', await defaultVerify(process.cwd())));
  return { ...flags, goal, scope, verify: verify || undefined };
}

async function runPlan(name: string, { agent, base, freeze: freezes, ...flags }: PlanCommandFlags): Promise<void> {
  const cwd = process.cwd();
  const request: PlanRequest = {
    ...(agent ? flags : await withAnswers(flags)),
    cwd,
    name,
    input: flags.from === STANDARD_INPUT ? await readStandardBytes(MAX_INPUT_BYTES) : undefined,
    askScope: isInteractive() ? askScope : undefined,
  };
  // A wrong base is found before anything is written.
  if (base !== undefined) say(...(await withRepository(cwd, (repository) => rememberBase(repository, base))));
  const { path, contract, strays } = agent
    ? await (await import('../../agents/draft.ts')).draftContract(request, agent, terminalProgress())
    : { ...(await plan(request)), strays: [] };
  say(`Wrote ${path}`);
  if (freezes) return runFreeze(name, { base });
  say(
    ...taskLines(contract),
    ...(strays.length > 0 ? [`The agent also changed ${listSome(strays)}.`] : []),
    `Read it, add any acceptance tests, then run \`agent-gate freeze ${name}\`.`,
  );
}

async function runFreeze(typed: string, { base }: { base?: string }): Promise<void> {
  const { name, contract, lock, outcome, notes } = await freeze(process.cwd(), typed, base);
  const [pins, suites] = [Object.keys(lock.tests), Object.keys(lock.vaults)];
  const closing = {
    unchanged: 'Nothing changed since it was frozen.',
    frozen: 'Commit the contract with its lock before the work starts.',
    amended: 'If the earlier lock is committed, this is an amendment, and a person must approve it.',
  };
  say(
    ...notes,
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
    .option('--may-update <test...>', 'existing tests that may expect something else: a pattern, or PATTERN::TITLE')
    .option('--may-change <test...>', 'existing tests that may also be weakened, skipped or removed')
    .option('--from <file>', "an issue's text, a checklist, or a tasks.yaml of the waker tool; - is standard input")
    .option('--base <branch>', 'the branch that the work goes into; the hooks and later commands remember it')
    .option('--freeze', 'also freeze it')
    .addOption(
      new Option('--agent <name>', 'have an agent draft it from the goal')
        .choices(HEADLESS_NAMES)
        .conflicts(['from', 'freeze']),
    )
    .addHelpText(
      'after',
      examples(
        "agent-gate plan cart --goal 'Cart totals are right' --scope 'src/cart/**'",
        'gh issue view 12 | agent-gate plan cart --from - --freeze',
      ),
    )
    .action(runPlan);
  program
    .command('freeze')
    .description('lock a contract, its pinned tests and its hidden suites')
    .argument('<name>', "the contract's name")
    .option('--base <ref>', 'the branch that the work goes into; it is remembered, and tests that differ are pinned')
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
