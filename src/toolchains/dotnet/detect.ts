import type { Detection, ProjectFolder } from '../../execution/detect.ts';
import { shellWord } from '../../model/text.ts';

const SOLUTION = /\.slnx?$/;
const PROJECT = /\.(cs|fs|vb)proj$/;
/** What marks a project as one of tests. */
const TEST_PROJECT = /Microsoft\.NET\.Test\.Sdk|MSTest|\bxunit\b|\bNUnit\b|\bTUnit\b|<IsTestProject>\s*true/i;
/** A project in a solution, such as `tests\Shop.Tests\Shop.Tests.csproj`. */
const LISTED_PROJECT = /(?<=")[^"\n]+\.(cs|fs|vb)proj(?=")/g;
/** The references of a test project may all stand in a Directory.Build.props. */
const NAMED_FOR_TESTS = /(Tests?|Specs?)\.\w+$/;

function hasTests(project: ProjectFolder, file: string): boolean {
  const text = project.read(file);
  if (!SOLUTION.test(file)) return NAMED_FOR_TESTS.test(file) || TEST_PROJECT.test(text);
  return (text.match(LISTED_PROJECT) ?? []).some((path) => hasTests(project, path.replaceAll('\\', '/')));
}

export const DOTNET_DETECTION: Detection = {
  rank: 90,
  manifests: ['*.sln', '*.slnx', '*.csproj', '*.fsproj', '*.vbproj'],
  testCommand(project) {
    const names = project.namesIn('.').sort();
    const files = [...names.filter((name) => SOLUTION.test(name)), ...names.filter((name) => PROJECT.test(name))];
    const tested = files.find((file) => hasTests(project, file));
    if (tested === undefined) return undefined;
    // `dotnet test` refuses to choose between several.
    return files.length === 1 ? 'dotnet test' : `dotnet test ${shellWord(tested)}`;
  },
};
