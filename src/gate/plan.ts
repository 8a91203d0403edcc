import { join, resolve } from 'node:path';
import { Document, isMap, isSeq, parseDocument } from 'yaml';
import { contractFromMarkdown } from '../contract/markdown.ts';
import { contractNames, onDisk, requireName } from '../contract/on-disk.ts';
import { parseContract } from '../contract/parse-contract.ts';
import { requirePolicy } from '../contract/policy.ts';
import { findTestCommand } from '../execution/projects.ts';
import { requireCheckedOut } from '../git/sparse.ts';
import type { Contract, ProofKind } from '../model/contract.ts';
import { toExactText } from '../model/decode.ts';
import { GateError } from '../model/error.ts';
import { CONFIG_FILES, contractFile, contractFiles, lockFile } from '../model/layout.ts';
import { describeProblems } from '../model/problem.ts';
import { parseYaml } from '../model/yaml.ts';
import { replaceAtomically } from '../system/atomic-write.ts';
import { readBytes } from '../system/files.ts';
import { projectRoot } from '../system/project-root.ts';
import { TOOLCHAINS } from '../toolchains/index.ts';

export interface PlanRequest {
  readonly cwd: string;
  readonly name: string;
  readonly goal?: string;
  readonly scope?: readonly string[];
  readonly verify?: string;
  /** For the tasks that name none. The default is `test`. */
  readonly proof?: ProofKind;
  /** A file to take the tasks from: waker's YAML, or Markdown. */
  readonly from?: string;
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

/** A YAML file keeps its comments. */
async function imported(file: string, shown: string): Promise<Document> {
  const bytes = readBytes(file);
  if (!bytes) throw new GateError(`There is no file ${shown}. Check the path after \`--from\`.`);
  const text = toExactText(bytes, shown);
  if (!/\.(ya?ml|json)$/i.test(file)) return new Document(contractFromMarkdown(shown, text));
  const { problems } = parseYaml(text);
  if (problems) throw new GateError(describeProblems(shown, problems));
  const document: Document = parseDocument(text, { merge: true });
  if (isSeq(document.contents) || !document.contents)
    document.contents = document.createNode({ tasks: document.contents });
  return document;
}

async function draft({ cwd, goal, scope = [], verify, proof = 'test', from }: PlanRequest): Promise<Document> {
  if (from === undefined && (!goal || scope.length === 0)) {
    throw new GateError("A contract needs a goal and a scope: pass `--goal TEXT --scope 'src/**'`, or `--from FILE`.");
  }
  const document =
    from === undefined ? new Document({ tasks: [{ id: 'T1', desc: goal }] }) : await imported(resolve(cwd, from), from);
  if (!isMap(document.contents)) throw new GateError(`${from} holds neither a list of tasks nor a contract.`);
  const { items } = document.contents;
  if (goal) document.delete('goal');
  if (goal) items.unshift(document.createPair('goal', goal));
  if (!document.has('version')) items.unshift(document.createPair('version', 1));

  let command = verify;
  const tasks = document.get('tasks');
  for (const task of isSeq(tasks) ? tasks.items : []) {
    if (!isMap(task) || task.has('check') || task.has('<<') || (task.get('kind') ?? 'work') !== 'work') continue;
    if (!task.get('scope') && scope.length > 0) task.set('scope', document.createNode(scope));
    if (!task.get('proof')) task.set('proof', proof);
    if (task.get('verify')) continue;
    command ??= await defaultVerify(cwd);
    if (!command) {
      const { ambiguity = 'Found no test runner here.' } = findTestCommand(projectRoot(cwd), cwd, TOOLCHAINS);
      throw new GateError(`${ambiguity} Pass the command that proves the work done with \`--verify\`.`);
    }
    task.set('verify', command);
  }
  return document;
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
  const text = (await draft(request)).toString({ lineWidth: 0, flowCollectionPadding: false });
  const { value: contract, problems } = await parseContract(path, text);
  if (!contract) {
    const reasons = problems.map(
      ({ message, remedy }) => `${from === undefined ? '' : `${from}: `}${message} ${remedy}`,
    );
    throw new GateError(['No contract was written.', ...reasons].join('\n'));
  }
  replaceAtomically(join(root, path), undefined, text);
  return { path, contract };
}
