// The changes that a branch's own commits made, read with a fixed number of git calls however many there are.
import type { ChangedFile } from '../model/change.ts';
import { GateError } from '../model/error.ts';
import type { Change, Commit } from './change.ts';
import { fieldsOf, linesOf } from './client.ts';
import { parseRawDiff } from './diff.ts';
import { expectBlobs } from './prefetch.ts';
import type { Repository } from './repository.ts';

/** A commit on a branch's first-parent line: one that was made there, or a merge. */
export interface MainlineCommit extends Commit {
  readonly subject: string;
  /** What the commit changed against its first parent. */
  read(): Promise<Change>;
}

async function listCommits(repository: Repository, args: readonly string[]): Promise<(Commit & { subject: string })[]> {
  const lines = linesOf(await repository.git(['rev-list', '--format=%H %P%x00%s', '--encoding=UTF-8', ...args, '--']));
  return lines.flatMap((line) => {
    const [ids = '', subject] = line.split('\0');
    const [id = '', ...parents] = ids.trim().split(' ');
    // The other lines are rev-list's own `commit ID` headings.
    return subject === undefined ? [] : [{ id, parents, subject }];
  });
}

async function filesByCommit(repository: Repository, line: readonly Commit[]): Promise<Map<string, ChangedFile[]>> {
  const options = ['-r', '-z', '--raw', '--no-abbrev', '--no-renames', '--ignore-submodules=none', '--root'];
  const input = line.map(({ id, parents }) => `${[id, ...parents.slice(0, 1)].join(' ')}\n`).join('');
  const fields = fieldsOf(await repository.git(['diff-tree', '--stdin', ...options], { input }));
  const files = new Map<string, ChangedFile[]>();
  // Each commit's id is followed by two fields for each of its files.
  let start = 0;
  while (start < fields.length) {
    let end = start + 1;
    while (fields[end]?.startsWith(':')) end += 2;
    files.set(fields[start] ?? '', parseRawDiff(fields.slice(start + 1, end)));
    start = end;
  }
  return files;
}

/** For each commit of `line`, newest first, the commits that came with it: a merge brings its branch. */
async function commitsBroughtBy(repository: Repository, line: readonly Commit[]): Promise<Map<string, Commit[]>> {
  const brought = new Map(line.map(({ id }): [string, Commit[]] => [id, []]));
  const range = [line[0]?.id ?? '', ...(line.at(-1)?.parents.slice(0, 1) ?? []).map((parent) => `^${parent}`)];
  const hasMerges = line.some(({ parents }) => parents.length > 1);
  const all = hasMerges ? await listCommits(repository, ['--topo-order', ...range]) : line;
  // Children come before parents, and a commit belongs to the oldest commit of `line` that reaches it.
  const ages = new Map(line.map(({ id }, age) => [id, age]));
  for (const { id, parents } of all) {
    const age = ages.get(id) ?? 0;
    brought.get(line[age]?.id ?? '')?.push({ id, parents });
    for (const parent of parents) ages.set(parent, Math.max(age, ages.get(parent) ?? 0));
  }
  for (const commits of brought.values()) commits.reverse();
  return brought;
}

/** In a shallow clone, git shows the oldest commit without the parent that its object names. */
async function requireParent(repository: Repository, { id, parents }: Commit): Promise<void> {
  if (parents.length > 0 || !/^tree \w+\nparent /.test(`${await repository.objects.read(id)}`)) return;
  throw new GateError("This clone is shallow and lacks the commit's parent. Run `git fetch --unshallow`.");
}

/** The last first-parent commits up to `tip`, newest first. */
export async function lastMainlineCommits(
  repository: Repository,
  tip: string,
  last: number,
): Promise<MainlineCommit[]> {
  const line = await listCommits(repository, ['--first-parent', `--max-count=${last}`, tip]);
  const commits = await commitsBroughtBy(repository, line);
  const all = [...commits.values()].flat().flatMap(({ id, parents }) => [id, ...parents]);
  const fetched = repository.partialClone ? [...new Set(all)] : [];
  await repository.partialClone?.fetchTrees(fetched);
  const files = await filesByCommit(repository, line);
  await expectBlobs(repository, [...files.values()].flat(), await Promise.all(fetched.map(repository.treeOf)));
  return line.map((commit) => ({
    ...commit,
    async read(): Promise<Change> {
      await requireParent(repository, commit);
      const [parent] = commit.parents;
      const [head, fork] = await Promise.all([
        repository.treeOf(commit.id),
        parent ? repository.treeOf(parent) : repository.emptyTree,
      ]);
      return {
        repository,
        base: { name: parent?.slice(0, 10) ?? 'the empty tree', commit: parent },
        fork,
        forkCommit: parent,
        tip: fork,
        authority: fork,
        head,
        headCommit: commit.id,
        commits: commits.get(commit.id) ?? [],
        files: files.get(commit.id) ?? [],
        notes: [],
      };
    },
  }));
}
