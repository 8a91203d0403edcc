// Reads what `plan --from` names: waker's YAML, Markdown with fields, a checklist or an issue.
import { resolve } from 'node:path';
import { Document, isSeq, parseDocument } from 'yaml';
import { readIssue } from '../../contract/issue.ts';
import { contractFromMarkdown } from '../../contract/markdown.ts';
import { NamedPaths } from '../../contract/named-paths.ts';
import { onDisk } from '../../contract/on-disk.ts';
import { requirePolicy } from '../../contract/policy.ts';
import { directGitClient, fieldsOf } from '../../git/client.ts';
import { testFiles } from '../../languages/test-files.ts';
import { toExactText } from '../../model/decode.ts';
import { isMapping } from '../../model/digest.ts';
import { GateError } from '../../model/error.ts';
import { describeProblems } from '../../model/problem.ts';
import { MEBIBYTE, TOO_LARGE, type TooLarge, tooLargeError } from '../../model/size.ts';
import { parseYaml } from '../../model/yaml.ts';
import { gitEnvironment } from '../../system/environment.ts';
import { pathWithin, readBytesUpTo } from '../../system/files.ts';
import { contractFromIssue } from './from-issue.ts';
import type { PlanRequest } from './plan.ts';

export const STANDARD_INPUT = '-';
export const MAX_INPUT_BYTES = 4 * MEBIBYTE;
/** On standard input, a line such as "Test: fails on Windows" does not make a text a list of tasks. */
const SCOPE_FIELD = /^\s*(?:[-*+]\s+)?\**scope\**:/im;

export function nameOfSource(from: string): string {
  return from === STANDARD_INPUT ? 'Standard input' : from;
}

function textOf({ cwd, input }: PlanRequest, from: string): string {
  const bytes: Buffer | TooLarge | undefined =
    from === STANDARD_INPUT ? (input ?? Buffer.alloc(0)) : readBytesUpTo(resolve(cwd, from), MAX_INPUT_BYTES);
  if (!bytes) throw new GateError(`There is no file ${from}. Check the path after \`--from\`.`);
  if (bytes === TOO_LARGE || bytes.length > MAX_INPUT_BYTES) throw tooLargeError(nameOfSource(from), MAX_INPUT_BYTES);
  return toExactText(bytes, nameOfSource(from));
}

function holdsYamlTasks(text: string): boolean {
  const data = parseYaml(text).value?.data;
  const tasks = isMapping(data) ? data.tasks : data;
  return (
    Array.isArray(tasks) &&
    tasks.some((task) => isMapping(task) && ('scope' in task || 'verify' in task || 'desc' in task))
  );
}

/** It keeps its comments. */
function fromYaml(text: string, source: string): Document {
  const { problems } = parseYaml(text);
  if (problems) throw new GateError(describeProblems(source, problems));
  const document: Document = parseDocument(text, { merge: true });
  if (isSeq(document.contents) || !document.contents)
    document.contents = document.createNode({ tasks: document.contents });
  return document;
}

/** Outside a repository there are none, and only new paths are found. */
async function projectFiles(root: string): Promise<string[]> {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  return fieldsOf(await directGitClient(root, gitEnvironment())(args, { answers: [128] }));
}

export async function readPlanSource(request: PlanRequest, from: string, root: string): Promise<Document> {
  const [text, source] = [textOf(request, from), nameOfSource(from)];
  const issue = readIssue(text);
  if (!issue.isFromTracker) {
    const isPiped = from === STANDARD_INPUT;
    if (/\.(ya?ml|json)$/i.test(from) || (isPiped && holdsYamlTasks(text))) return fromYaml(text, source);
    const mayHaveFields = SCOPE_FIELD.test(text) || (!isPiped && !issue.items.some(({ id }) => id));
    const fields = mayHaveFields ? contractFromMarkdown(text) : undefined;
    if (fields) return new Document(fields);
  }
  const context = {
    source,
    paths: new NamedPaths(await projectFiles(root), pathWithin(root, request.cwd) ?? ''),
    isTestFile: testFiles(await requirePolicy(onDisk(root))),
    scope: request.scope ?? [],
    hasProof: request.proof !== undefined,
  };
  return new Document(contractFromIssue(issue, context), { aliasDuplicateObjects: false });
}
