// The subcommands of `knowledge`.
import type { Command, Option } from 'commander';
import { count } from '../../model/text.ts';
import type { ConfirmRequest } from '../../records/commands/confirm.ts';
import { formatJson } from '../../report/json.ts';
import {
  formatMermaid,
  formatPruning,
  formatSealCheck,
  formatStale,
  formatWritten,
  plainLines,
} from '../../report/knowledge.ts';
import { formatPromotion, formatRecordDetail } from '../../report/record-detail.ts';
import { examples, formatOption } from '../output.ts';
import { say } from '../terminal.ts';

export interface Formatted {
  readonly format: string;
}

const provenance = () => import('../../records/commands/provenance.ts');
const upkeep = () => import('../../records/commands/maintenance.ts');

export const textOrJson = (): Option => formatOption(['text', 'json']);

export function answer<T extends object>(result: T, { format }: Formatted, toText: (result: T) => string): void {
  process.stdout.write(format === 'json' ? formatJson(result) : toText(result));
}

async function stale(flags: Formatted): Promise<void> {
  const { graph } = await (await provenance()).knowledgeView(process.cwd());
  const records = graph.records
    .filter((record) => record.stale)
    .sort((a, b) => (a.stale?.hops ?? 0) - (b.stale?.hops ?? 0));
  answer({ version: 1, records }, flags, () => formatStale(records));
}

async function confirm(records: string[], flags: Omit<ConfirmRequest, 'records'>): Promise<void> {
  const command = await import('../../records/commands/confirm.ts');
  const { paths, notes } = await command.confirm(process.cwd(), { ...flags, records });
  process.stdout.write(plainLines([...paths.map((path) => `Wrote ${path}`), ...notes]));
}

async function dismiss(experiences: string[], { reason }: { reason?: string }): Promise<void> {
  const command = await import('../../records/commands/dismiss.ts');
  process.stdout.write(formatWritten(await command.dismiss(process.cwd(), { experiences, reason })));
}

async function show(record: string, flags: Formatted): Promise<void> {
  const command = await import('../../records/commands/show.ts');
  answer(await command.show(process.cwd(), record), flags, formatRecordDetail);
}

async function promote(proposal: string): Promise<void> {
  const command = await import('../../records/commands/promote.ts');
  process.stdout.write(formatPromotion(await command.promote(process.cwd(), proposal)));
}

async function prune(flags: Formatted & { apply?: true }): Promise<void> {
  const command = await import('../../records/commands/prune.ts');
  answer(await command.prune(process.cwd(), flags), flags, formatPruning);
}

async function seal(): Promise<void> {
  const { members, seals } = await (await upkeep()).seal(process.cwd());
  say(
    ...seals.map((path) => `Wrote ${path}`),
    members > 0 ? `Sealed ${count(members, 'record')}.` : 'Nothing is left to seal.',
  );
}

async function verify(flags: Formatted): Promise<void> {
  const result = await (await upkeep()).verifySeals(process.cwd());
  answer(result, flags, formatSealCheck);
  process.exitCode = result.verdict === 'pass' ? 0 : 1;
}

async function quarantine(records: string[], flags: { undo?: true; reason?: string }): Promise<void> {
  process.stdout.write(formatWritten(await (await upkeep()).quarantine(process.cwd(), records, flags)));
}

async function importWorklogs(paths: string[]): Promise<void> {
  const { written, known, notes } = await (await upkeep()).importWorklogs(process.cwd(), paths);
  const redacted = written.reduce((sum, one) => sum + one.redacted, 0);
  say(
    ...notes,
    `Imported ${count(written.length, 'entry', 'entries')}${known > 0 ? `; ${known} had been imported before` : ''}.`,
    ...(redacted > 0 ? [`Redacted ${count(redacted, 'credential')}.`] : []),
  );
}

export function registerUpkeep(program: Command): void {
  const knowledge = program
    .command('knowledge')
    .description('look after the records: staleness, seals, quarantine and more')
    .addHelpText('after', examples('agent-gate knowledge stale'));
  const command = (usage: string, description: string, example = usage): Command =>
    knowledge
      .command(usage)
      .description(description)
      .addHelpText('after', examples(`agent-gate knowledge ${example}`));

  command(
    'show <record>',
    'print a record with its sources, and the records that rest on it',
    "show 'Totals are in cents'",
  )
    .addOption(textOrJson())
    .action(show);
  command('stale', 'list the records whose sources changed, or whose time is up').addOption(textOrJson()).action(stale);
  command(
    'confirm <record...>',
    'say that records still hold, and pin their sources again',
    "confirm 'Totals are in cents'",
  )
    .option('--by <actor>', 'who checked: human:NAME, process:NAME or TOOL/VERSION (default: process:agent-gate)')
    .option('--until <date>', 'the day on which the record goes stale')
    .action(confirm);
  command('graph', 'print what rests on what, as Mermaid')
    .addOption(textOrJson())
    .action(async (flags: Formatted) =>
      answer((await (await provenance()).knowledgeView(process.cwd())).graph, flags, formatMermaid),
    );
  command('prune', 'list near-duplicates and dead records; it deletes nothing')
    .option('--apply', 'retire each duplicate in favour of the record that it repeats')
    .addOption(textOrJson())
    .action(prune);
  command(
    'dismiss <experience...>',
    'say that experiences were read, and hold no lesson',
    "dismiss 'Check of fines: pass' --reason 'Routine work'",
  )
    .option('--reason <text>', 'why they teach nothing (required)')
    .action(dismiss);
  command('seal', 'hash the worklog entries and experiences that no seal covers yet').action(seal);
  command('verify', 'name each sealed record that changed or is missing').addOption(textOrJson()).action(verify);
  command(
    'quarantine <record...>',
    'take records out of recall',
    "quarantine 'Totals are in cents' --reason 'Wrong since the move to decimals'",
  )
    .option('--reason <text>', 'why')
    .option('--undo', 'bring them back')
    .action(quarantine);
  command(
    'promote <proposal>',
    'accept a proposal that cites experiences and that no evaluation rejects, and make its skill active',
    "promote 'Round once'",
  ).action(promote);
  command(
    'import <path...>',
    "add the entries of the awareness framework's daily worklogs",
    'import ~/.agents/worklog',
  ).action(importWorklogs);
}
