import { type Command, InvalidArgumentError } from 'commander';
import { GateError } from '../../model/error.ts';
import type { Field } from '../../records/writing/forms.ts';
import { formatRecall, formatWritten, plainLines } from '../../report/knowledge.ts';
import { examples } from '../output.ts';
import { readStandardInput } from '../standard-input.ts';
import { answer, type Formatted, registerUpkeep, textOrJson } from './upkeep.ts';

interface RecallFlags extends Formatted {
  path?: string[];
  type?: string[];
  budget?: number;
}

interface RecordFlags extends Formatted {
  title?: string;
  body?: string;
  source?: string[];
  set?: string[];
  help?: true;
}

const forms = () => import('../../records/commands/record.ts');
const another = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

function characters(typed: string): number {
  if (/^[1-9]\d*$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Give a whole number of characters, such as 4000.');
}

/** A field that is set several times is a list. */
function fieldsOf(settings: readonly string[]): Record<string, unknown> {
  const fields = new Map<string, string[]>();
  for (const setting of settings) {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    if (!name) throw new GateError('`--set` takes FIELD=VALUE, as in `--set status=draft`.');
    fields.set(name, another(value, fields.get(name)));
  }
  return Object.fromEntries([...fields].map(([name, values]) => [name, values.length > 1 ? values : values[0]]));
}

function fieldLine({ name, required, schema, preset }: Field): string {
  const types = [schema.type ?? 'string'].flat();
  const kind =
    schema.enum?.join(' | ') ??
    (types.includes('array') ? 'list: set it once for each item' : `${types[0]}`.replace('string', 'text'));
  const need = preset === undefined ? (required ? ' (required)' : '') : ` (default: ${preset})`;
  return `  ${name.padEnd(24)} ${kind}${need}${schema.description ? `. ${schema.description}` : ''}`;
}

/** The types depend on the project's schemas, so this help is not commander's own. */
async function recordHelp(command: Command, type?: string): Promise<void> {
  const { types, form } = await (await forms()).recordForms(process.cwd(), type);
  command.outputHelp();
  const general = [
    `Types: ${types.join(', ')}.`,
    '`agent-gate record TYPE --help` lists the fields of a type and their allowed values.',
  ];
  process.stdout.write(
    plainLines(['', ...(form ? [`Fields of ${form.type}, for --set:`, ...form.fields.map(fieldLine)] : general)]),
  );
}

async function record(type: string | undefined, flags: RecordFlags, command: Command): Promise<void> {
  if (flags.help) return recordHelp(command, type);
  const { title, source: sources } = flags;
  if (type === undefined || title === undefined) {
    throw new GateError('Give a type and a title, as in `agent-gate record WikiEntry --title "Totals are in cents"`.');
  }
  const body = flags.body === '-' ? await readStandardInput() : flags.body;
  const request = { type, title, body, sources, fields: fieldsOf(flags.set ?? []) };
  answer(
    await (await import('../../gate/records/add-record.ts')).addRecord(process.cwd(), request),
    flags,
    formatWritten,
  );
}

async function recall(words: string[], flags: RecallFlags): Promise<void> {
  const gate = await import('../../records/commands/recall.ts');
  const request = { words, paths: flags.path, types: flags.type, budget: flags.budget };
  answer(await gate.recall(process.cwd(), request), flags, formatRecall);
}

export function register(program: Command): void {
  program
    .command('record')
    .description('add an experience, a lesson, a decision or any other typed record')
    .usage('<type> --title <text> [options]')
    .argument('[type]', 'a built-in type, or one with a schema in .agent-gate/schemas')
    .option('--title <text>', 'what it says, in a line')
    .option('--body <markdown>', 'the text; - reads it from standard input')
    .option(
      '--source <path...>',
      'files, lines (FILE:10-30), records or URLs that it rests on; all but URLs are pinned',
    )
    .option('--set <field=value>', 'a field of the type; repeat it for more', another)
    .addOption(textOrJson())
    .helpOption(false)
    .option('-h, --help', 'display help, with the fields of a type')
    .addHelpText(
      'after',
      examples(
        "agent-gate record WikiEntry --title 'Totals are in cents' --source src/cart/total.js",
        'agent-gate record Experience --help',
      ),
    )
    .action(record);
  program
    .command('recall')
    .description('find records by relevance, trust and freshness')
    .argument('[word...]', 'what to look for: words, paths or patterns')
    .option('--path <path>', 'only records about this file, folder or pattern; repeat it for more', another)
    .option('--type <type>', 'only records of this type, such as Decision; repeat it for more', another)
    .option('--budget <characters>', 'how much to print (default: 4000)', characters)
    .addOption(textOrJson())
    .addHelpText('after', examples('agent-gate recall rounding cents', 'agent-gate recall --path src/cart'))
    .action(recall);
  registerUpkeep(program);
}
