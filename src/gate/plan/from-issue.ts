// Turns an issue or a checklist into the tasks of a contract.
import type { Issue } from '../../contract/issue.ts';
import type { NamedPaths } from '../../contract/named-paths.ts';
import type { ProofKind } from '../../model/contract.ts';
import { GateError } from '../../model/error.ts';
import type { Matcher } from '../../model/glob.ts';
import { isProsePath } from '../../model/prose.ts';
import { titleOfGoal } from '../../model/text.ts';

export interface IssueContext {
  /** How the user named the text. */
  readonly source: string;
  readonly paths: NamedPaths;
  readonly isTestFile: Matcher;
  /** The user's `--scope` and `--proof`, if they gave them. */
  readonly scope: readonly string[];
  readonly hasProof: boolean;
}

interface DraftTask {
  readonly id: string;
  readonly desc: string;
  readonly scope?: readonly string[];
  readonly proof?: ProofKind;
  readonly depends_on?: readonly string[];
}

const DEPENDS_ON = /\bdepends on ([^)]{1,200})/i;

/** The kinds of Conventional Commits that change no behaviour. */
const PROOF_BY_KIND = new Map<string | undefined, ProofKind>([
  ['refactor', 'refactor'],
  ['perf', 'refactor'],
  ...['build', 'chore', 'ci', 'docs', 'release', 'style'].map((kind) => [kind, 'none'] as const),
]);
const KIND_OF_TITLE = /^(\w+)(\([^)]*\))?!?:/;
const SETTINGS_PATH = /\.(toml|ya?ml|ini|cfg|lock)$|^(\.\w[^/]*|docs?)(\/|$)/;

/** No test can show work on prose or on the project's settings alone. */
function scoped(
  named: readonly string[],
  title: string,
  { hasProof, scope }: IssueContext,
): Pick<DraftTask, 'scope' | 'proof'> {
  const patterns = named.length > 0 ? named : scope;
  const holdsNoCode = patterns.length > 0 && patterns.every((path) => isProsePath(path) || SETTINGS_PATH.test(path));
  const proof = holdsNoCode ? 'none' : PROOF_BY_KIND.get(KIND_OF_TITLE.exec(title)?.[1]?.toLowerCase());
  return { ...(named.length > 0 && { scope: named }), ...(proof && !hasProof && { proof }) };
}

/** Tests need no scope. A report that names only a failing test has not said where the work is. */
function sourcePathsOf({ title, body }: Issue, { paths, isTestFile }: IssueContext): string[] {
  const named = [...paths.subjectOf(title), ...paths.in(`${title}\n${body}`, 'existing')];
  return [...new Set(named)].filter((pattern) => !isTestFile(pattern.replace(/\*+/g, 'x')));
}

function checklistTasks(issue: Issue, context: IssueContext): DraftTask[] {
  const open = issue.items.filter(({ isDone }) => !isDone);
  if (open.length === 0) throw new GateError(`Every item of ${context.source} is ticked, so there is no work to plan.`);
  const ids = new Set(open.map(({ id }) => id));
  let number = 0;
  const freeId = (): string => (ids.has(`T${++number}`) ? freeId() : `T${number}`);
  return open.map(({ id = freeId(), text }) => {
    const needed =
      DEPENDS_ON.exec(text)?.[1]
        ?.split(/[^\w-]+/)
        .filter((word) => ids.has(word) && word !== id) ?? [];
    return {
      id,
      desc: text,
      ...scoped(context.paths.in(text, 'new'), text, context),
      ...(needed.length > 0 && { depends_on: needed }),
    };
  });
}

/** An issue's template has boxes too, and so has a list of what must hold. Those are no tasks of their own. */
function isChecklist({ title, items }: Issue, context: IssueContext, issuePaths: readonly string[]): boolean {
  const open = items.filter(({ isDone }) => !isDone);
  const withPath = open.filter(({ text }) => context.paths.in(text, 'new').length > 0);
  if (items.some(({ id }) => id) || (items.length > 0 && title === '')) return true;
  return (
    withPath.length > 0 &&
    (withPath.length === open.length || issuePaths.length === 0 || 2 * withPath.length > open.length)
  );
}

/** A task that names no path is left without a scope. */
export function contractFromIssue(issue: Issue, context: IssueContext): { goal?: string; tasks: DraftTask[] } {
  const { title, body } = issue;
  if (title === '' && body === '') throw new GateError(`${context.source} is empty, so there is nothing to plan.`);
  const whole = [title, body].filter(Boolean).join('\n\n');
  const issuePaths = sourcePathsOf(issue, context);
  if (isChecklist(issue, context, issuePaths)) {
    // A checklist with ids is a file of the project, and its tasks say it all.
    const goal = issue.items.some(({ id }) => id) || title === '' ? title : whole;
    return { ...(goal && { goal }), tasks: checklistTasks(issue, context) };
  }
  const scope = context.scope.length > 0 ? [] : issuePaths;
  return { goal: whole, tasks: [{ id: 'T1', desc: titleOfGoal(whole), ...scoped(scope, title || body, context) }] };
}
