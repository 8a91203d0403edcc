import type { Command } from 'commander';
import { approve, type Proposal, type Signed, type SignRequest, waive } from '../../gate/approve.ts';
import { GateError } from '../../model/error.ts';
import { type Finding, isWaivable } from '../../model/finding.ts';
import { count, listSome } from '../../model/text.ts';
import { oneLine } from '../../report/plain.ts';
import { findingFor } from '../../report/reader.ts';
import { termLines } from '../../report/terms.ts';
import { findingLines } from '../../report/text.ts';
import { examples } from '../output.ts';
import { ask, isInteractive, paintFor, say, terminalProgress } from '../terminal.ts';

interface Flags {
  key: string;
  base?: string;
  static?: true;
  yes?: true;
}

type Verb = 'Approve' | 'Waive';

function errorsLeft(errors: readonly Finding[], verb: Verb): string[] {
  if (errors.length === 0) return [];
  const rules = listSome([...new Set(errors.map(({ rule }) => rule))]);
  const hint = errors.every(isWaivable) ? ' `agent-gate waive` accepts them, and the review findings too.' : '';
  const limit = verb === 'Waive' ? 'No waiver covers those.' : `No approval covers an error.${hint}`;
  return [`The change also has ${count(errors.length, 'error')} (${rules}). ${limit}`];
}

async function confirm(proposal: Proposal, verb: Verb, yes: boolean): Promise<boolean> {
  const { handoffs, contracts, findings, errors, reuse } = proposal;
  const paint = paintFor(process.stdout);
  const linesOf = (finding: Finding): string[] => findingLines(findingFor('person', finding), paint);
  const blocks = [
    ...handoffs.map(linesOf),
    ...contracts.map((contract) => termLines(contract).map(oneLine)),
    ...findings.map(linesOf),
  ];
  process.stdout.write(blocks.map((lines) => `${lines.join('\n')}\n\n`).join(''));
  say(...(reuse ? [reuse] : []), ...errorsLeft(errors, verb));
  if (yes) return true;
  if (!isInteractive()) throw new GateError('Nothing was signed: there is no terminal to ask on. Add `--yes` to sign.');
  const amounts = [
    ...(contracts.length > 0 && verb === 'Approve' ? [count(contracts.length, 'contract')] : []),
    ...(findings.length > 0 ? [count(findings.length, 'finding')] : []),
  ];
  return /^y(es)?$/i.test(await ask(`${verb} ${amounts.join(' and ')}? (y/N)`));
}

async function run(verb: Verb, flags: Flags, sign: (request: SignRequest) => Promise<Signed>): Promise<void> {
  const result = await sign({
    cwd: process.cwd(),
    key: flags.key,
    base: flags.base,
    checkMode: flags.static ? 'static' : 'full',
    progress: terminalProgress(),
    confirm: (proposal) => confirm(proposal, verb, flags.yes ?? false),
  });
  if (result.outcome === 'signed') {
    const closing = result.entries.map((path) => `That closes a handoff. Commit ${path} with it.`);
    return say(`Signed as ${result.by}. Commit ${result.path} to the branch.`, ...closing);
  }
  if (result.outcome === 'declined') throw new GateError('Nothing was signed.');
  const nothing = verb === 'Waive' ? 'can be waived' : 'is waiting for approval';
  say(`Nothing in this change ${nothing}.`, ...errorsLeft(result.errors, verb));
}

function withSigningFlags(command: Command): Command {
  return command
    .requiredOption('--key <file>', 'your private SSH key, or its public half if an SSH agent holds it')
    .option('--base <ref>', 'the branch that the change goes into (default: the default branch)')
    .option('--static', "run none of the change's code, and so leave the findings of commands unsigned")
    .option('--yes', 'sign without asking');
}

export function register(program: Command): void {
  withSigningFlags(program.command('approve'))
    .description("show the change's contracts and review findings, and sign them with an SSH key")
    .addHelpText('after', examples('agent-gate approve --key ~/.ssh/id_ed25519'))
    .action((flags: Flags) => run('Approve', flags, approve));
  withSigningFlags(program.command('waive'))
    .description("accept the change's errors of scope and tests, and its review findings, with an SSH key")
    .requiredOption('--reason <text>', 'why; every report shows it')
    .addHelpText('after', examples("agent-gate waive --key ~/.ssh/id_ed25519 --reason 'The fee moved with the cart'"))
    .action((flags: Flags & { reason: string }) => run('Waive', flags, (request) => waive(request, flags.reason)));
}
