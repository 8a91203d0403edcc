import { join } from 'node:path';
import { Document, isMap, isSeq, stringify, visit, type YAMLMap } from 'yaml';
import { contractNames, onDisk, requireName } from '../../contract/on-disk.ts';
import { parseContract } from '../../contract/parse-contract.ts';
import { requirePolicy } from '../../contract/policy.ts';
import { findTestCommand } from '../../execution/projects.ts';
import { requireCheckedOut } from '../../git/sparse.ts';
import type { Contract, ProofKind } from '../../model/contract.ts';
import { GateError } from '../../model/error.ts';
import { CONFIG_FILES, contractFile, contractFiles, lockFile } from '../../model/layout.ts';
import { listSome, titleOfGoal } from '../../model/text.ts';
import { replaceAtomically } from '../../system/atomic-write.ts';
import { projectRoot } from '../../system/project-root.ts';
import { TOOLCHAINS } from '../../toolchains/index.ts';
import { nameOfSource, readPlanSource } from './read-source.ts';

export interface PlanRequest {
  readonly cwd: string;
  readonly name: string;
  readonly goal?: string;
  readonly scope?: readonly string[];
  readonly verify?: string;
  /** For the tasks that name none. The default is `test`. */
  readonly proof?: ProofKind;
  readonly mayChange?: readonly string[];
  readonly mayUpdate?: readonly string[];
  /** A file to take the tasks from, or `-` for `input`. */
  readonly from?: string;
  readonly input?: Buffer;
  /** Asks for the scope of tasks that name no path. Missing where nobody can be asked. */
  readonly askScope?: (tasks: string) => Promise<readonly string[]>;
}

export interface Planned {
  readonly path: string;
  readonly contract: Contract;
}

/** The policy's `test`, else the command of the runner that the project seems to use. */
export async function defaultVerify(cwd: string): Promise<string | undefined> {
  const root = projectRoot(cwd);
  return (await requirePolicy(onDisk(root))).test ?? findTestCommand(root, cwd, TOOLCHAINS).command;
}

async function requireVerify(cwd: string): Promise<string> {
  const command = await defaultVerify(cwd);
  if (command) return command;
  const { ambiguity = 'Found no test runner here.' } = findTestCommand(projectRoot(cwd), cwd, TOOLCHAINS);
  throw new GateError(`${ambiguity} Pass the command that proves the work done with \`--verify\`.`);
}

/** Constraints may stand in the same list, and a task that merges another's keys has its own from there. */
function tasksToFill(document: Document): YAMLMap[] {
  const tasks = document.get('tasks');
  return (isSeq(tasks) ? tasks.items.filter(isMap) : []).filter(
    (task) => !task.has('check') && !task.has('<<') && (task.get('kind') ?? 'work') === 'work',
  );
}

async function scopeFor(
  tasks: readonly YAMLMap[],
  { scope = [], askScope, from = '' }: PlanRequest,
): Promise<readonly string[]> {
  if (scope.length > 0 || tasks.length === 0) return scope;
  const names = listSome(
    tasks.map((task) => `${task.get('id') ?? 'a task'} ("${titleOfGoal(`${task.get('desc') ?? ''}`)}")`),
  );
  const answer = (await askScope?.(names)) ?? [];
  if (answer.length > 0) return answer;
  throw new GateError(
    `No contract was written. ${nameOfSource(from)} names no path of this project for ${names}, so there is no scope. ` +
      "Pass the paths that may change, as in `--scope 'src/cart/**'`.",
  );
}

function addTestEntries(document: Document, key: string, entries: readonly string[] = []): void {
  if (entries.length === 0) return;
  const present: unknown = document.toJS().tests?.[key] ?? [];
  document.setIn(['tests', key], document.createNode([...new Set([present, entries].flat())]));
}

async function draft(request: PlanRequest, root: string): Promise<Document> {
  const { cwd, goal, proof = 'test', from } = request;
  if (from === undefined && (!goal || !request.scope?.length)) {
    throw new GateError("A contract needs a goal and a scope: pass `--goal TEXT --scope 'src/**'`, or `--from FILE`.");
  }
  const document =
    from === undefined
      ? new Document({ tasks: [{ id: 'T1', desc: titleOfGoal(goal ?? '') }] })
      : await readPlanSource(request, from, root);
  if (!isMap(document.contents))
    throw new GateError(`${nameOfSource(from ?? '')} holds neither a list of tasks nor a contract.`);
  const { items } = document.contents;
  if (goal) document.delete('goal');
  if (goal) items.unshift(document.createPair('goal', goal.trim()));
  if (!document.has('version')) items.unshift(document.createPair('version', 1));

  const tasks = tasksToFill(document);
  const unscoped = tasks.filter((task) => !task.get('scope'));
  const scope = await scopeFor(unscoped, request);
  for (const task of unscoped) task.set('scope', document.createNode(scope));
  let { verify } = request;
  for (const task of tasks) {
    if (!task.get('proof')) task.set('proof', proof);
    if (task.get('verify')) continue;
    verify ??= await requireVerify(cwd);
    task.set('verify', verify);
  }
  addTestEntries(document, 'may_change', request.mayChange);
  addTestEntries(document, 'may_update', request.mayUpdate);
  return document;
}

/** Formatters disagree on how to quote a text that holds quotes itself. They all leave a block alone. */
function needsBlock(text: string): boolean {
  const isQuoted = /^["']/.test(stringify(text));
  return text.includes('\n') || (isQuoted && /["'\\]/.test(text));
}

/** In a form that a formatter leaves alone: no brackets, no folded lines, and the project's kind of quotes. */
async function formatContract(document: Document, root: string): Promise<string> {
  const singleQuote = (await Promise.all(TOOLCHAINS.map((tool) => tool.wantsSingleQuotes?.(root)))).some(Boolean);
  visit(document, {
    Collection(_, collection) {
      collection.flow = false;
    },
    Scalar(_, scalar) {
      if (typeof scalar.value === 'string') scalar.type = needsBlock(scalar.value) ? 'BLOCK_LITERAL' : undefined;
    },
  });
  return document.toString({ lineWidth: 0, singleQuote: singleQuote || null });
}

/** Writes a new contract, if it is sound. */
export async function plan(request: PlanRequest): Promise<Planned> {
  const { name, from } = request;
  requireName(name, 'contract');
  const root = projectRoot(request.cwd);
  const path = contractFile(name);
  await requireCheckedOut(root, [...CONFIG_FILES, ...contractFiles(name), lockFile(name)]);
  if (contractNames(root).includes(name)) {
    throw new GateError(`There is already a contract "${name}". Edit ${path}, or choose another name.`);
  }
  const text = await formatContract(await draft(request, root), root);
  const { value: contract, problems } = await parseContract(path, text);
  if (!contract) {
    const source = from === undefined ? '' : `${nameOfSource(from)}: `;
    const reasons = problems.map(({ message, remedy }) => `${source}${message} ${remedy}`);
    throw new GateError(['No contract was written.', ...reasons].join('\n'));
  }
  replaceAtomically(join(root, path), undefined, text);
  return { path, contract };
}
