// Tells by its name alone what a path may be to a test runner. Every check loads this, so it imports nothing.

/** Files that do nothing but set up a test runner. */
const DEDICATED = [
  /(^|\/)(jest|vitest|ava|playwright|karma)[\w.-]*\.(config|conf|workspace|setup)(\.[\w-]+)?\.([cm]?[jt]s|json)$/,
  /(^|\/)(\.mocharc\.\w+|mocha\.opts|\.c8rc(\.json)?|\.nycrc(\.\w+)?|\.taprc|\.borp\.ya?ml|node\.config\.json)$/,
  /(^|\/)(\.?pytest\.(ini|toml)|conftest\.py|\.coveragerc|(site|user)customize\.py)$/,
  /(^|\/)(\.config\/nextest\.toml|junit-platform\.properties|\.rspec(-local)?|[^/]+\.runsettings)$/,
];

export function isDedicatedSetting(path: string): boolean {
  return DEDICATED.some((pattern) => pattern.test(path));
}

export const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
export const CI_FILES = [
  '.gitlab-ci.yml',
  '.travis.yml',
  '.circleci/config.yml',
  'azure-pipelines.yml',
  '.azure-pipelines.yml',
  '.buildkite/pipeline.yml',
  '.drone.yml',
  '.woodpecker.yml',
  'bitbucket-pipelines.yml',
  'appveyor.yml',
  '.appveyor.yml',
];

/** Projects that are kept as data or as illustration, whose settings decide nothing about the repository's tests. */
export const FIXTURE_DIR =
  /(^|\/)((__)?fixtures?(__)?|testdata|examples?|samples?|templates?|vendor|third_party|test\/resources(?!\/(META-INF|junit-platform)))\//;

const SHARED = [
  /(^|\/)(package\.json|\.npmrc|\.babelrc(\.\w+)?|\.yarnrc(\.yml)?|pnpm-workspace\.yaml|\.pnpmfile\.cjs|[tj]sconfig\.json)$/,
  /(^|\/)(pyproject\.toml|setup\.(cfg|py)|(tox|hatch)\.toml|noxfile\.py|tests?\/(.*\/)?__init__\.py|[^/]+\.(ini|pth))$/,
  /(^|\/)(go\.(mod|work)|build\.rs|Cargo\.toml|\.cargo\/config(\.toml)?|pom\.xml|(maven|jvm)\.config|[^/]+\.gradle(\.kts)?)$/,
  /(^|\/)(Directory\.Build\.\w+|[^/]+\.\w\wproj|mvnw|gradlew|META-INF\/services\/org\.junit[^/]+)$/,
  /(^|\/)((GNU)?[Mm]akefile|\.?[Jj]ustfile|[^/]+\.(mk|sh|bash)|action\.ya?ml)$/,
  /(^|\/)(node_modules|patches|__mocks__|scripts?|tools?|bin|\.?ci|hack|\.github)\/(?!.*\.md$)/,
  /(^|\/)[^/]*([.-]config\.|[sS]etup|[tT]eardown|preload|register)[^/]*$/,
];
const SCRIPT_NAME = /(^|[/_-])(run|check|verify|validate|ci)[^/]*$|^[^/]*test[^/]*$/;

/** Whether a change to `path` calls for a look at how the tests are run. */
export function maySetRunner(path: string, isTestFile: boolean): boolean {
  const isScript = SCRIPT_NAME.test(path) && /^[^.]*$|\.([cm]?[jt]s|py|rb)$/.test(path) && !/^(src|lib)\//.test(path);
  const isRunScript = isScript && (!isTestFile || /(^|\/)run[^/]*$/.test(path));
  return (
    isDedicatedSetting(path) || CI_FILES.includes(path) || isRunScript || SHARED.some((pattern) => pattern.test(path))
  );
}

/** Test code in which a few lines can take a whole package's tests away. `TAKES_OVER` finds such lines. */
export const MAY_TAKE_OVER = /_test\.go$|(^|\/)test[^/]*\.py$/;
export const TAKES_OVER = /\bfunc (TestMain|init)\(|\bload_tests\b|\bos\._exit\b/;

/** A module that Python would import in place of the runner's own. */
export const SHADOW =
  /^(src\/|tests?\/)?(_?pytest|unittest|pluggy|doctest|coverage|tox|nox)(\.py|\/__(init|main)__\.py)$/;

/** A program of any name, outside the product and no test itself, matters if one of the `STARTERS` runs or loads it. */
export const MAY_BE_STARTED = /^(?!(.*\/)?(src|lib)\/|.*[._](test|spec)\.).*\.([cm]?[jt]s|py)$/;
export const STARTERS = [
  ...['package.json', 'Makefile', '.npmrc'],
  ...['js', 'cjs', 'json', 'yml', 'yaml'].map((end) => `.mocharc.${end}`),
  ...['js', 'cjs', 'mjs', 'ts', 'mts'].flatMap((end) => [`jest.config.${end}`, `vitest.config.${end}`]),
];

/** Gives a function that tells whether one of the `STARTERS`, whose texts these are, runs or loads a file. */
export function startedBy(texts: readonly string[]): (path: string) => boolean {
  const lines = texts.flatMap((text) => text.split('\n'));
  const starting = lines.filter((line) => /node|python|tsx|require|import|setup/i.test(line)).join('\n');
  return (path) => starting.includes(path.replace(/\.\w+$/, ''));
}

const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|Cargo\.toml|pom\.xml|go\.mod)$/;

/** What a version bump changes in a file of this kind. Most changes to such files are no more than that. */
export function versionsIn(path: string): RegExp | undefined {
  // A line past these bounds is not taken for a version bump, so its file is read in full.
  if (WORKFLOW.test(path)) return /@(?<=^[ -]{1,40}uses: [\w./-]{1,200}@).*/gm;
  return MANIFEST.test(path) ? /\b\d+\.\d+\.\d+\b/g : undefined;
}
