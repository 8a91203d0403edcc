import validate from '../../schemas/contract.json?validator';
import type { Constraint, Contract, HiddenTestSettings, ProofKind, Task } from '../model/contract.ts';
import { digestOf } from '../model/digest.ts';
import { globs, isExclusion } from '../model/glob.ts';
import type { Parsed, Pointer } from '../model/problem.ts';
import { listOf } from '../model/schema.ts';
import { didYouMean } from '../model/suggest.ts';
import { checkCommand } from './command.ts';
import { type Document, type OneOrMany, readDocument } from './document.ts';

interface Item {
  id?: string;
  desc?: string;
  kind?: string;
  scope?: OneOrMany;
  verify?: string;
  proof?: ProofKind;
  check?: string;
  severity?: string;
  report?: OneOrMany;
  timeout?: string | number;
  depends_on?: OneOrMany;
  public_api?: OneOrMany;
  blind?: Partial<Pick<HiddenTestSettings, 'baseline' | 'leak' | 'network'>> & {
    suite: string;
    timeout?: string | number;
  };
}

interface Data {
  goal?: string;
  branch?: OneOrMany;
  tasks?: Item[];
  constraints?: Item[];
  tests?: { frozen?: OneOrMany; may_change?: OneOrMany; may_update?: OneOrMany };
  budget?: Contract['budget'];
  records?: OneOrMany;
}

interface Placed {
  readonly item: Item;
  readonly at: Pointer;
  readonly id: string;
  readonly isTask: boolean;
}

/** In waker's files `kind` classifies an item, whichever list it is in. An item without an id is numbered. */
function place(document: Document<Data>, list: 'tasks' | 'constraints'): Placed[] {
  return (document.data[list] ?? []).map((item, index) => {
    const kind = item.kind?.trim().toLowerCase();
    const typo = kind === 'work' ? '' : didYouMean(kind ?? '', ['work']);
    if (kind && typo) document.addProblem([list, index, 'kind'], `Unknown kind "${item.kind}".${typo}`, 'Correct it.');
    const isTask = kind ? kind === 'work' || kind === 'task' : list === 'tasks';
    return { item, at: [list, index], isTask, id: item.id?.trim() || `${list === 'tasks' ? 'T' : 'C'}${index + 1}` };
  });
}

async function toTask(document: Document<Data>, { item, at, id }: Placed): Promise<Task> {
  const scope = document.patterns([...at, 'scope'], item.scope);
  if (listOf(item.scope).every(isExclusion)) {
    document.addProblem(at, `Task ${id} has no scope.`, 'Add `scope:` with the paths that it may change.');
  }
  const verify = item.verify?.trim() ?? '';
  if (verify) await checkCommand(document, [...at, 'verify'], verify);
  else
    document.addProblem(at, `Task ${id} has no verify command.`, 'Add `verify:` with a command that proves it done.');
  if (item.check !== undefined) {
    const remedy = 'Join it to `verify` with `&&`, or move it to an item under `constraints`.';
    document.addProblem([...at, 'check'], `Task ${id} has a \`check\`, which only constraints run.`, remedy);
  }
  const { blind } = item;
  return {
    id,
    desc: item.desc?.trim() ?? '',
    scope,
    inScope: globs(scope),
    verify,
    proof: item.proof,
    report: document.patterns([...at, 'report'], item.report),
    timeoutMs: document.duration([...at, 'timeout'], item.timeout),
    dependsOn: listOf(item.depends_on),
    publicApi: listOf(item.public_api),
    blind: blind && {
      suite: blind.suite,
      baseline: blind.baseline ?? 'red',
      leak: blind.leak ?? 'minimal',
      network: blind.network ?? false,
      timeoutMs: document.duration([...at, 'blind', 'timeout'], blind.timeout),
    },
    line: document.lineOf(at),
  };
}

async function toConstraint(document: Document<Data>, { item, at, id }: Placed): Promise<Constraint> {
  const check = (item.check ?? item.verify)?.trim() ?? '';
  if (check) await checkCommand(document, [...at, item.check ? 'check' : 'verify'], check);
  else document.addProblem(at, `Constraint ${id} has no command.`, 'Add `check:` with a command that tests it.');
  // Any other word makes a constraint advisory, so a slip of the finger would switch it off.
  const severity = item.severity?.trim().toLowerCase() || 'blocking';
  const typo =
    severity === 'blocking'
      ? ''
      : /^(error|block|required)$/.test(severity)
        ? ' Did you mean "blocking"?'
        : didYouMean(severity, ['blocking']);
  if (typo && !/^(non|not|un)/.test(severity)) {
    document.addProblem(
      [...at, 'severity'],
      `Unknown severity "${item.severity}".${typo}`,
      'Use blocking or advisory.',
    );
  }
  return {
    id,
    desc: item.desc?.trim() ?? '',
    check,
    blocking: severity === 'blocking',
    timeoutMs: document.duration([...at, 'timeout'], item.timeout),
    line: document.lineOf(at),
  };
}

function checkIds(document: Document<Data>, items: readonly Placed[]): void {
  const seen = new Set<string>();
  for (const { id, at } of items) {
    if (seen.has(id)) document.addProblem([...at, 'id'], `The id ${id} is used twice.`, 'Give each item its own id.');
    seen.add(id);
  }
}

function checkDependencies(document: Document<Data>, tasks: readonly Placed[]): void {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const finished = new Set<Placed>();
  const visit = (task: Placed, trail: readonly string[]): void => {
    if (finished.has(task)) return;
    for (const [index, id] of listOf(task.item.depends_on).entries()) {
      const [at, needed] = [[...task.at, 'depends_on', index], byId.get(id)];
      if (!needed) {
        const message = `Task ${task.id} depends on "${id}", which is no task.${didYouMean(id, [...byId.keys()])}`;
        document.addProblem(at, message, 'List the ids of tasks in this contract, as in `[T1, T2]`.');
      } else if (trail.includes(id)) {
        const cycle = [...trail.slice(trail.indexOf(id)), id].join(' → ');
        document.addProblem(at, `Tasks depend on each other in a cycle: ${cycle}.`, 'Remove one of the dependencies.');
      } else visit(needed, [...trail, id]);
    }
    finished.add(task);
  };
  for (const task of tasks) visit(task, [task.id]);
}

/** Each entry is a pattern, perhaps followed by `::` and a title. */
function testEntries(document: Document<Data>, key: 'may_change' | 'may_update'): readonly string[] {
  const entries = listOf(document.data.tests?.[key]);
  document.patterns(
    ['tests', key],
    entries.map((entry) => entry.split('::')[0] ?? ''),
  );
  return entries;
}

/** Reads and lints a contract. waker's `tasks.yaml`, which may be a bare list, is one. */
export async function parseContract(path: string, text: string): Promise<Parsed<Contract>> {
  const { value: document, problems } = readDocument<Data>(path, text, validate, 'tasks');
  if (!document) return { problems };
  const { data } = document;
  const items = [...place(document, 'tasks'), ...place(document, 'constraints')];
  const tasks = items.filter(({ isTask }) => isTask);
  const constraints = items.filter(({ isTask }) => !isTask);
  if (tasks.length === 0) {
    document.addProblem(
      ['tasks'],
      'The contract has no task.',
      'Add one under `tasks:`, with a scope and a verify command.',
    );
  }
  checkIds(document, items);
  checkDependencies(document, tasks);
  return document.result<Contract>({
    digest: digestOf(data),
    goal: data.goal?.trim() ?? '',
    branches: document.patterns(['branch'], data.branch),
    tasks: await Promise.all(tasks.map((task) => toTask(document, task))),
    constraints: await Promise.all(constraints.map((constraint) => toConstraint(document, constraint))),
    frozen: document.patterns(['tests', 'frozen'], data.tests?.frozen),
    mayChange: testEntries(document, 'may_change'),
    mayUpdate: testEntries(document, 'may_update'),
    budget: data.budget ?? {},
    records: listOf(data.records),
  });
}
