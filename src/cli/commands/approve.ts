import type { Command } from 'commander';
import { approve, type Proposal } from '../../gate/approve.ts';
import type { ActiveContract } from '../../model/contract.ts';
import { GateError } from '../../model/error.ts';
import { count, listSome } from '../../model/text.ts';
import { oneLine } from '../../report/plain.ts';
import { findingLines } from '../../report/text.ts';
import { examples } from '../output.ts';
import { ask, isInteractive, paintFor, say, terminalProgress } from '../terminal.ts';

interface Flags {
  key: string;
  base?: string;
  static?: true;
  yes?: true;
}

/** Every term that permits or demands something, uncut: this is what the person signs. */
function contractLines({ name, path, contract, lock }: ActiveContract): string[] {
  const listed = (label: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`  ${label}: ${items.join(', ')}`] : [];
  const limits = Object.entries(contract.budget).filter(([, limit]) => limit !== undefined);
  return [
    `Contract ${name} (${path})${contract.goal && `: ${contract.goal}`}`,
    ...contract.tasks.flatMap(({ id, desc, scope, verify, blind }) => [
      `  ${id} ${desc}`,
      `    may change: ${scope.join(', ')}`,
      `    is done when this passes: ${verify}`,
      ...(blind ? [`    and the hidden suite: ${blind.suite}`] : []),
    ]),
    ...contract.constraints.map(({ id, check, blocking }) => `  ${id} ${blocking ? 'must' : 'should'} pass: ${check}`),
    ...listed('Tests that may be changed or removed with no further review', contract.mayChange),
    ...listed('Pinned', Object.keys(lock?.tests ?? {})),
    ...listed(
      'Budget',
      limits.map(([unit, limit]) => `${limit} ${unit}`),
    ),
    ...listed('Records', contract.records),
  ].map(oneLine);
}

async function confirm({ contracts, findings, errors }: Proposal, yes: boolean): Promise<boolean> {
  const paint = paintFor(process.stdout);
  const blocks = [...contracts.map(contractLines), ...findings.map((finding) => findingLines(finding, paint))];
  process.stdout.write(blocks.map((lines) => `${lines.join('\n')}\n\n`).join(''));
  if (errors.length > 0) {
    const rules = listSome([...new Set(errors.map(({ rule }) => rule))]);
    say(`The change also has ${count(errors.length, 'error')} (${rules}). No approval covers an error.`);
  }
  if (yes) return true;
  if (!isInteractive()) throw new GateError('Nothing was signed: there is no terminal to ask on. Add `--yes` to sign.');
  const amounts = [
    ...(contracts.length > 0 ? [count(contracts.length, 'contract')] : []),
    ...(findings.length > 0 ? [count(findings.length, 'finding')] : []),
  ];
  return /^y(es)?$/i.test(await ask(`Approve ${amounts.join(' and ')}? (y/N)`));
}

async function run(flags: Flags): Promise<void> {
  const outcome = await approve({
    cwd: process.cwd(),
    key: flags.key,
    base: flags.base,
    checkMode: flags.static ? 'static' : 'full',
    progress: terminalProgress(),
    confirm: (proposal) => confirm(proposal, flags.yes ?? false),
  });
  if (outcome === 'declined') throw new GateError('Nothing was signed.');
  if (outcome === 'nothing') say('Nothing in this change is waiting for approval.');
  else say(`Signed as ${outcome.by}. Commit ${outcome.path} to the branch.`);
}

export function register(program: Command): void {
  program
    .command('approve')
    .description("show the change's contracts and review findings, and sign them with an SSH key")
    .requiredOption('--key <file>', 'your private SSH key, or its public half if an SSH agent holds it')
    .option('--base <ref>', 'the branch that the change goes into (default: the default branch)')
    .option('--static', "run none of the change's code, and so leave the findings of commands unsigned")
    .option('--yes', 'sign without asking')
    .addHelpText('after', examples('agent-gate approve --key ~/.ssh/id_ed25519'))
    .action(run);
}
