// `dotnet test` takes a solution, a folder or a project file. Each becomes one command for each test project, so that
// it does not matter how a command names them.
import { posix } from 'node:path';
import { type Call, enterFile } from '../../config-diff/commands/call.ts';
import { folderOf, isDynamic, resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';

const SOLUTION = /\.slnx?$/;
const PROJECT_FILE = /\.(cs|fs|vb)proj$/;
const SOLUTION_OR_PROJECT = /\.(slnx?|(cs|fs|vb)proj)$/;
/** Both formats of solution have the paths of their projects in quotes. */
const QUOTED_PROJECT = /(?<=")[^"\n]+\.(cs|fs|vb)proj(?=")/g;
/** A comment in either format. */
const COMMENT = /^[ \t]*#.*|<!--[\s\S]*?(-->|$(?![\s\S]))/gm;
/** For example `Shop.Tests.csproj` and `Shop.Specs.Unit.csproj`. */
const NAMED_FOR_TESTS = /(Tests?|Specs?)\.[^/]*$/;
const USES_TEST_FRAMEWORK =
  /Microsoft\.NET\.Test\.Sdk|xunit\.(runner|v3)|NUnit3TestAdapter|MSTest|TUnit|<IsTestProject>true/i;
/** A test project that is a program of its own. Under `dotnet run`, any other one starts no test and passes. */
const RUNS_ITSELF =
  /"(xunit\.v3[\w.-]*|TUnit)"|MSTest\.Sdk|<(Enable(MSTest|NUnit)|UseMicrosoftTestingPlatform)Runner>true/;
const TARGET_FLAG = /^--(project|solution)(=|$)/;

/** The file that `dotnet` takes for `path`: the path itself, or the only solution or project in that folder. */
async function fileAt(project: Project, path: string): Promise<string | undefined> {
  if (SOLUTION_OR_PROJECT.test(path)) return (await project.has(path)) ? path : undefined;
  const all = await project.fromFiles(SOLUTION_OR_PROJECT, 'solutions and projects', async (_, paths) => paths);
  const [only, ...others] = all.filter((file) => folderOf(file) === path);
  return others.length === 0 ? only : undefined;
}

async function testProjectsOf(project: Project, solution: string): Promise<string[]> {
  const listed = ((await project.text(solution)) ?? '').replace(COMMENT, '').match(QUOTED_PROJECT) ?? [];
  const found: string[] = [];
  for (const path of new Set(listed.map((written) => resolved(folderOf(solution), written)))) {
    const text = await project.text(path);
    if (text !== undefined && (NAMED_FOR_TESTS.test(path) || USES_TEST_FRAMEWORK.test(text))) found.push(path);
  }
  return found;
}

function commandFor(call: Call, file: string, target: string | undefined): string[] {
  const others = call.words.slice(2).filter((word) => word !== target && !TARGET_FLAG.test(word));
  return ['dotnet', 'test', posix.relative(`/${call.cwd}`, `/${file}`), ...others];
}

/** `targets` are the paths that the command names. Returns undefined if it is in its plain form, or cannot be read. */
export async function callsByProject(
  project: Project,
  call: Call,
  targets: readonly string[],
): Promise<Call[] | undefined> {
  const [target] = targets;
  if (targets.length > 1 || isDynamic(target ?? '')) return undefined;
  const file = await fileAt(project, resolved(call.cwd, target ?? ''));
  if (!file) return undefined;
  const isRun = call.words[1] === 'run';
  if (isRun && !(PROJECT_FILE.test(file) && RUNS_ITSELF.test((await project.text(file)) ?? ''))) return undefined;

  const projects = SOLUTION.test(file) ? await testProjectsOf(project, file) : [file];
  const calls = projects.map((one) => ({ ...enterFile(call, file), words: commandFor(call, one, target) }));
  const isPlain = calls[0]?.words.join(' ') === call.words.join(' ');
  return isPlain || calls.length === 0 ? undefined : calls;
}
