import { type Command, InvalidArgumentError } from 'commander';
import type { ListedSuite } from '../../gate/vault/list.ts';
import type { ValidateRequest } from '../../gate/vault/validate.ts';
import { GateError } from '../../model/error.ts';
import { hiddenName, suiteFile } from '../../model/layout.ts';
import { count, listSome } from '../../model/text.ts';
import { conclude, examples, type Format, formatOption } from '../output.ts';
import { say, terminalProgress } from '../terminal.ts';

const suites = () => import('../../vault/manage.ts');
const FREEZE_AGAIN = 'Run `agent-gate vault validate`, and freeze again any contract that names it.';

async function init(): Promise<void> {
  const { source, created, recipient } = await (await suites()).initVault(process.cwd());
  if (!created) return say(`There already is a key in ${source}, and it stays as it is.`, `Public key: ${recipient}`);
  say(
    `Wrote a new key to ${source}`,
    `Public key: ${recipient}`,
    'Back it up: no suite can be read without it. Keep it from agents.',
    "For CI, store the file's content as a secret, and pass that to the Action as vault-key.",
  );
}

async function takeOver(from: string, only?: string): Promise<void> {
  for (const suite of await (await suites()).importWakerSuites(process.cwd(), from, only)) {
    const settings = Object.entries(suite.blind).map(([key, value]) => `${key}: ${value}`);
    say(
      `Encrypted ${count(suite.files.length, 'file')} into ${suiteFile(suite.name)}`,
      `  To keep waker's settings, give ${suite.task ?? 'its task'} \`blind: { ${settings.join(', ')} }\`.`,
      ...(suite.unlisted.length > 0
        ? [`  Left out, as the manifest does not list them: ${listSome(suite.unlisted)}`]
        : []),
      `  The plain text is still in ${suite.folder}. Delete it before an agent works here.`,
    );
  }
}

async function add(name: string | undefined, files: string[], flags: { from?: string; command?: string }) {
  if (flags.from !== undefined) {
    if (files.length === 0 && flags.command === undefined) return takeOver(flags.from, name);
    throw new GateError('`--from` takes whole suites as they are. Give files or `--command` in a second call.');
  }
  if (name === undefined) throw new GateError('Name a suite and its files: `agent-gate vault add SUITE FILE…`.');
  const { addToVault } = await suites();
  const { paths, existed, exposed, strangers } = await addToVault(process.cwd(), name, files, flags.command);
  say(
    paths.length > 0
      ? `Encrypted ${count(paths.length, 'file')} into ${suiteFile(name)}, and removed the plain text.`
      : `Wrote ${suiteFile(name)}`,
    ...exposed.map((path) => `Warning: git already holds the content of ${path}, where an agent can read it.`),
    ...(strangers.length > 0
      ? [`Warning: this key does not open ${listSome(strangers)}. CI will need both keys.`]
      : []),
    existed ? FREEZE_AGAIN : `Give a task \`blind: { suite: ${name} }\`, then run \`agent-gate vault validate\`.`,
  );
}

async function edit(name: string, files: string[]): Promise<void> {
  const changed = await (await suites()).editSuite(process.cwd(), name, files);
  say(...(changed ? [`Wrote ${suiteFile(name)}`, FREEZE_AGAIN] : ['Nothing changed.']));
}

function suiteLines({ name, tasks, locked, files = 0, tests = 0, revealed }: ListedSuite): string[] {
  const locks = { matches: 'frozen', differs: 'changed since the freeze', none: 'not frozen' };
  return [
    `${name}  ${locked ?? `${count(tests, 'test')} in ${count(files, 'file')}`}`,
    ...tasks.map(({ contract, id, lock }) => `  for ${id} of contract ${contract}, ${locks[lock]}`),
    ...(tasks.length === 0 ? ['  no task names it'] : []),
    ...(revealed?.command ? [`  run by ${revealed.command}`] : []),
    ...(revealed?.files ?? []).flatMap((file) => [
      `  ${file}`,
      ...(revealed?.tests ?? [])
        .filter(({ path }) => path === file)
        .map(({ number, title }) => `    ${hiddenName(name, number)}  ${title}`),
    ]),
  ];
}

async function list(names: string[], { reveal = false, format }: { reveal?: boolean; format: Format }): Promise<void> {
  const listed = await (await import('../../gate/vault/list.ts')).listSuites(process.cwd(), names, reveal);
  if (format === 'json') process.stdout.write(`${JSON.stringify({ version: 1, suites: listed }, null, 2)}\n`);
  else say(...(listed.length > 0 ? listed.flatMap(suiteLines) : ['There is no hidden suite.']));
}

type ValidateFlags = Omit<ValidateRequest, 'cwd' | 'suites' | 'progress'> & { format: Format };

async function validate(names: string[], flags: ValidateFlags): Promise<void> {
  const { validateSuites } = await import('../../gate/vault/validate.ts');
  const request = { ...flags, cwd: process.cwd(), suites: names, progress: terminalProgress() };
  await conclude(await validateSuites(request), flags.format);
}

function parseRuns(typed: string): number {
  if (/^([1-9]\d?|100)$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Give a whole number from 1 to 100.');
}

export function register(program: Command): void {
  const vault = program
    .command('vault')
    .description('keep tests that the agent cannot read')
    .addHelpText('after', examples('agent-gate vault init', 'agent-gate vault add cart test/hidden.test.js'));
  vault
    .command('init')
    .description('make a key in your data folder, unless you have one')
    .addHelpText('after', examples('agent-gate vault init'))
    .action(init);
  vault
    .command('add')
    .description('encrypt files into a suite, and remove their plain text')
    .argument('[suite]', "the suite's name")
    .argument('[file...]', 'files or folders, at the paths where they are to run')
    .option('--command <command>', "what runs the suite (default: the task's verify, aimed at its files)")
    .option('--from <folder>', 'take over the suites of a waker vault')
    .addHelpText(
      'after',
      examples(
        'agent-gate vault add cart test/hidden.test.js',
        'agent-gate vault add --from ~/.local/share/waker/vault',
      ),
    )
    .action(add);
  vault
    .command('edit')
    .description('change a suite in $VISUAL or $EDITOR')
    .argument('<suite>', "the suite's name")
    .argument('[file...]', 'the files to open (default: all)')
    .addHelpText('after', examples("EDITOR='code --wait' agent-gate vault edit cart"))
    .action(edit);
  vault
    .command('list')
    .description('show the suites, and the tasks that name them')
    .argument('[suite...]', 'the suites to show (default: all)')
    .option('--reveal', "also show each suite's paths and titles")
    .addOption(formatOption(['text', 'json']))
    .addHelpText('after', examples('agent-gate vault list', 'agent-gate vault list cart --reveal'))
    .action(list);
  vault
    .command('validate')
    .description('reject suites that are empty, skipped, flaky or the wrong colour before the work')
    .argument('[suite...]', 'the suites to try (default: all that are in use)')
    .option('--base <ref>', 'the branch that has the code before the work (default: the default branch)')
    .option('--runs <count>', 'how many runs must agree', parseRuns, 5)
    .option('--solved', 'the working tree holds a solution, so the suite must be green on it')
    .option('--reveal', 'show the titles and the output of a suite that is rejected')
    .addOption(formatOption())
    .addHelpText('after', examples('agent-gate vault validate', 'agent-gate vault validate cart --solved --reveal'))
    .action(validate);
}
