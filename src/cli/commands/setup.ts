import type { Command } from 'commander';
import { GateError } from '../../model/error.ts';
import { formatJson } from '../../report/json.ts';
import type { Step } from '../../setup/files/edits.ts';
import type { Plan } from '../../setup/init.ts';
import { examples, formatOption } from '../output.ts';
import { ask, isInteractive, paintFor, say, slowStepsOnly, terminalProgress } from '../terminal.ts';

interface InitFlags {
  yes?: true;
  observe?: boolean;
  test?: string;
  local?: true;
  agent?: string[];
  action?: string;
  owner?: string[];
}

async function agrees(question: string, fallback: boolean): Promise<boolean> {
  for (;;) {
    const answer = await ask(`${question} ${fallback ? '[Y/n]' : '[y/N]'}`);
    if (/^(y|yes|n|no|)$/i.test(answer)) return answer === '' ? fallback : /^y/i.test(answer);
  }
}

const MEGABYTE = 1_000_000;

/** Says how large the files are, where that may surprise. */
function withSize(purpose: string, steps: readonly Step[]): string {
  const total = steps.reduce((sum, { bytes = 0 }) => sum + bytes, 0);
  return total < MEGABYTE ? purpose : `${purpose} (${(total / MEGABYTE).toFixed(1)} MB)`;
}

/** Files of one purpose in one folder take one line. What is removed is listed in full. */
function condensed(steps: readonly Step[]): Step[] {
  const folderOf = ({ target }: Step): string => target.replace(/[^/]*$/, '');
  const alike = (one: Step, other?: Step): boolean =>
    /create|change/.test(one.verb) &&
    one.verb === other?.verb &&
    one.purpose === other.purpose &&
    folderOf(one) === folderOf(other);
  return steps.flatMap((step, index) => {
    if (alike(step, steps[index - 1])) return [];
    if (!alike(step, steps[index + 1])) return step;
    const group = steps.filter((other) => alike(step, other));
    return { ...step, target: folderOf(step), purpose: withSize(step.purpose, group) };
  });
}

function list(all: readonly Step[]): void {
  const steps = condensed(all);
  const width = Math.min(40, Math.max(...steps.map(({ target }) => target.length)));
  say(...steps.map(({ verb, target, purpose }) => `  ${verb.padEnd(6)} ${target.padEnd(width)}  ${purpose}`.trimEnd()));
}

async function take(steps: readonly Step[]): Promise<void> {
  for (const step of steps) await step.take();
}

async function carryOut({ steps, advice }: Plan, asks: boolean, done: string, idle: string): Promise<void> {
  list(steps);
  if (asks && steps.length > 0 && !(await agrees('Go ahead?', true))) throw new GateError('Nothing was changed.');
  await take(steps);
  say(...(steps.length > 0 ? ['', done] : [idle]), ...(await advice()).map((line) => `- ${line}`));
}

/** The flags, and for a project that is new to the gate the answers to what they leave open. */
async function completed(flags: InitFlags, asks: boolean): Promise<InitFlags> {
  const [{ hasConfig }, { projectRoot }, { findTestCommand }, { TOOLCHAINS }] = await Promise.all([
    import('../../setup/config.ts'),
    import('../../system/project-root.ts'),
    import('../../execution/projects.ts'),
    import('../../toolchains/index.ts'),
  ]);
  const root = projectRoot(process.cwd());
  if (hasConfig(root)) return flags;
  const { command: detected = flags.test, ambiguity } = flags.test
    ? {}
    : findTestCommand(root, process.cwd(), TOOLCHAINS);
  if (ambiguity) say(ambiguity);
  if (!asks) return { ...flags, test: detected };
  const test = flags.test ?? (await ask('Which command runs the whole test suite?', detected));
  const observe = flags.observe ?? (await agrees('Start in observe mode, which only reports?', false));
  const owner =
    flags.owner ?? (await ask("Who owns the gate's files in CODEOWNERS? @NAME, or Enter for nobody:")).match(/\S+/g);
  return { ...flags, test, observe, owner: owner ?? undefined };
}

async function init(flags: InitFlags): Promise<void> {
  const { local } = flags;
  // Husky's own switch for installs that want no hooks.
  if (local && process.env.HUSKY === '0') return;
  const { planInit } = await import('../../setup/init.ts');
  const asks = !flags.yes && !local && isInteractive();
  const { test, observe, agent: agents, action, owner: owners } = await completed(flags, asks);
  const plan = await planInit({
    cwd: process.cwd(),
    cli: process.argv[1] ?? '',
    wishes: { agents, action, owners },
    choices: { mode: observe ? 'observe' : 'enforce', test },
    local,
  });
  // This runs inside `npm pack --json` and the like, whose output must stay their own.
  if (local) return take(plan.steps);
  const done = 'The hooks are on. Run `agent-gate doctor` to prove it, then commit the new files and merge them.';
  await carryOut(plan, asks, done, 'The gate is already set up here: nothing was changed.');
}

async function runDoctor({ format }: { format: string }): Promise<void> {
  const [{ doctor }, { formatProofs }] = await Promise.all([
    import('../../setup/doctor/doctor.ts'),
    import('../../report/proofs.ts'),
  ]);
  const proofs = await doctor(process.cwd(), terminalProgress(slowStepsOnly));
  const failed = proofs.some(({ status }) => status === 'failed');
  const report = { version: 1, verdict: failed ? 'fail' : 'pass', proofs };
  process.stdout.write(format === 'json' ? formatJson(report) : formatProofs(proofs, paintFor(process.stdout)));
  process.exitCode = failed ? 1 : 0;
}

async function upgrade({ force = false }: { force?: boolean }): Promise<void> {
  const { planUpgrade } = await import('../../setup/upgrade.ts');
  const done = 'The managed files are up to date. Commit those that git tracks.';
  await carryOut(await planUpgrade(process.cwd(), force), false, done, 'Every managed file is up to date.');
}

async function uninstall({ force = false, yes = false }: { force?: boolean; yes?: boolean }): Promise<void> {
  const { planUninstall } = await import('../../setup/upgrade.ts');
  const done = 'The gate is removed. If its check is required on GitHub, lift that before you merge this.';
  await carryOut(
    await planUninstall(process.cwd(), force),
    !yes && isInteractive(),
    done,
    'There is nothing to remove.',
  );
}

export function register(program: Command): void {
  program
    .command('init')
    .description('set up the policy, git hooks and the workflow; what is already there is kept')
    .option('-y, --yes', 'ask nothing')
    .option('--observe', 'start in observe mode: report verdicts, and stop nothing')
    .option('--test <command>', 'what runs the whole suite (default: the detected runner)')
    .option('--agent <name...>', "also hook into these coding agents' own loops")
    .option('--action <owner/repo@ref>', 'where the workflow gets the Action')
    .option('--owner <who...>', "who owns the gate's files in CODEOWNERS")
    .option('--local', "only turn this clone's hooks on, silently, and touch no tracked file")
    .addHelpText('after', examples('agent-gate init', 'agent-gate init --yes --observe --agent claude'))
    .action(init);
  program
    .command('doctor')
    .description('prove that the hooks, the commands and the workflow work; it runs your test suite')
    .addOption(formatOption(['text', 'json']))
    .addHelpText('after', examples('agent-gate doctor'))
    .action(runDoctor);
  program
    .command('upgrade')
    .description('bring the managed files up to this release; if one was edited, nothing is touched')
    .option('--force', 'overwrite edits')
    .addHelpText('after', examples('agent-gate upgrade'))
    .action(upgrade);
  program
    .command('uninstall')
    .description('undo what init did; contracts, records and an edited policy stay')
    .option('-y, --yes', 'ask nothing')
    .option('--force', 'also remove managed files that were edited')
    .addHelpText('after', examples('agent-gate uninstall'))
    .action(uninstall);
}
