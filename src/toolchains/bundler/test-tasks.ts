// The tasks that a Rakefile defines with `Rake::TestTask`, `Minitest::TestTask` or `RSpec::Core::RakeTask`.
import { wordsOf } from '../../shell/words.ts';
import { fileListOf, literalsOf, removedBy } from './file-lists.ts';

export interface TestTask {
  /** With its namespaces, as in `test:unit`. */
  readonly name: string;
  readonly kind: 'Rake' | 'Minitest' | 'RSpec';
  /** Empty if the task keeps its default, and undefined if the Rakefile computes them. */
  readonly patterns: readonly string[] | undefined;
  readonly excluded: readonly string[];
  readonly filters: readonly string[];
  readonly flags: readonly string[];
  readonly ignoresFailure: boolean;
}

/** A statement such as `t.pattern = 'test/*.rb'`. */
interface Assignment {
  readonly setting: string;
  readonly value: string;
  /** It sets the value whatever the circumstances, and does not add to it. */
  readonly replaces: boolean;
}

const DEFINITION = /\b(Rake|Minitest|RSpec)::(?:TestTask|Core::RakeTask)\.(?:new|create)\b(.*)/;
const NAMESPACE = /^\s*namespace[ (]+[:'"]+([\w:]+)/;
const NO_NAME = /^(\(\))?\s*(do\b|\{|$)/;
/** `:unit`, `'test:unit'`, or the key in `unit: :compile`. */
const NAME = /^[ (]+(?::?['"]([\w:-]+)['"]|:(\w+)|(\w+): )/;
const ASSIGNMENT = /^\w+\.(\w+) *(=|\+=|-=|<<) *(.*)$/s;
const CONDITION = /\s(if|unless)\s.*$/s;
/** A statement or block that counts only if somebody sets a variable, as in `if ENV['FOCUS']`. */
const OPT_IN = /(^|\s)if ENV\[['"](?!CI['"])\w+['"]\]$/;
const BLOCK_START = /^(if|unless|case)\b/;
const CONTINUES_ON_NEXT_LINE = /[,=+\\-]$/;
const FILE_SETTINGS = ['pattern', 'test_files', 'test_globs'];
const FLAG_SETTINGS = ['rspec_opts', 'options', 'extra_args'];

const indentationOf = (line: string): number => line.search(/\S/);

function hasOpenBracket(code: string): boolean {
  return (code.match(/[[({]/g)?.length ?? 0) > (code.match(/[\])}]/g)?.length ?? 0);
}

/** Joins the lines that belong to one statement. */
function statementsIn(lines: readonly string[]): string[] {
  const statements: string[] = [];
  for (const line of lines.map((one) => one.trim())) {
    const last = statements.at(-1) ?? '';
    const continues = line.startsWith('.') || CONTINUES_ON_NEXT_LINE.test(last) || hasOpenBracket(last);
    statements.push(continues ? `${statements.pop() ?? ''} ${line}` : line);
  }
  return statements;
}

function assignmentsIn(lines: readonly string[]): Assignment[] {
  const assignments: Assignment[] = [];
  let isConditional = false;
  let isOptIn = false;
  for (const statement of statementsIn(lines)) {
    if (BLOCK_START.test(statement)) [isConditional, isOptIn] = [true, OPT_IN.test(statement)];
    else if (statement === 'end') [isConditional, isOptIn] = [false, false];
    else if (statement.startsWith('els')) isOptIn = false;
    if (isOptIn || OPT_IN.test(statement)) continue;
    const [, setting, operator, written = ''] = ASSIGNMENT.exec(statement) ?? [];
    const value = written.replace(CONDITION, '');
    if (statement.includes('.exclude(') && setting === undefined) {
      assignments.push({ setting: 'exclude_pattern', value: statement, replaces: false });
    } else if (setting !== undefined) {
      const replaces = operator === '=' && !isConditional && value === written;
      assignments.push({ setting: operator === '-=' ? 'exclude_pattern' : setting, value, replaces });
    }
  }
  return assignments;
}

/** The expressions that make up these settings once the whole block has run. */
function valuesOf(assignments: readonly Assignment[], settings: readonly string[]): string[] {
  return settings.flatMap((name) => {
    const own = assignments.filter(({ setting }) => setting === name);
    const start = own.findLastIndex(({ replaces }) => replaces);
    return own.slice(Math.max(start, 0)).map(({ value }) => value);
  });
}

function settingsIn(assignments: readonly Assignment[]): Omit<TestTask, 'name' | 'kind'> {
  const lists = valuesOf(assignments, FILE_SETTINGS).map(fileListOf);
  const isComputed = lists.some(({ included }) => included === undefined);
  return {
    patterns: isComputed ? undefined : lists.flatMap(({ included }) => included ?? []),
    excluded: [
      ...lists.flatMap(({ excluded }) => excluded),
      ...valuesOf(assignments, ['exclude_pattern']).flatMap(removedBy),
    ],
    filters: lists.flatMap(({ filters }) => filters),
    flags: valuesOf(assignments, FLAG_SETTINGS).flatMap((value) => wordsOf(literalsOf(value)?.join(' ') ?? '')),
    ignoresFailure: valuesOf(assignments, ['fail_on_error']).includes('false'),
  };
}

/** `rest` is what follows `.new` in the line at `index`. The block is in that line, or indented below it. */
function blockOf(lines: readonly string[], index: number, rest: string): string[] {
  const inline = /\|\w+\|(.*)(\}|\bend)\s*$/.exec(rest)?.[1];
  if (inline !== undefined) return inline.split(';');
  const indentation = indentationOf(lines[index] ?? '');
  const end = lines.findIndex((line, at) => at > index && indentationOf(line) <= indentation);
  return lines.slice(index + 1, end < 0 ? undefined : end);
}

/** Returns undefined if the name is computed. */
function nameOf(kind: TestTask['kind'], rest: string, assignments: readonly Assignment[]): string | undefined {
  const [assigned] = valuesOf(assignments, ['name']);
  if (assigned === undefined && NO_NAME.test(rest)) return kind === 'RSpec' ? 'spec' : 'test';
  const [, ...spellings] = NAME.exec(assigned === undefined ? rest : ` ${assigned}`) ?? [];
  return spellings.find((name) => name !== undefined);
}

/** `code` is a Rakefile without its comments. */
export function testTasksIn(code: string): TestTask[] {
  const lines = code.split(/\r?\n/).filter((line) => line.trim() !== '');
  const tasks: TestTask[] = [];
  let namespaces: { name: string; indentation: number }[] = [];
  for (const [index, line] of lines.entries()) {
    namespaces = namespaces.filter(({ indentation }) => indentation < indentationOf(line));
    const namespace = NAMESPACE.exec(line)?.[1];
    if (namespace !== undefined) namespaces.push({ name: namespace, indentation: indentationOf(line) });

    const [, library, rest = ''] = DEFINITION.exec(line) ?? [];
    if (library === undefined) continue;
    const kind = library as TestTask['kind'];
    const assignments = assignmentsIn(blockOf(lines, index, rest));
    const ownName = nameOf(kind, rest, assignments);
    if (ownName === undefined) continue;
    tasks.push({ name: [...namespaces.map(({ name }) => name), ownName].join(':'), kind, ...settingsIn(assignments) });
  }
  return tasks;
}
