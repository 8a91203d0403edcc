// Everyday edits to the commands and build files of .NET, Gradle and Maven projects.
import { asFiles, commandOrFiles, edits, inCi, inFile, JAVA } from './edits.ts';

const ONLY = 'now runs only';
const LEAVES_OUT = 'which can leave tests out';
const projectOf = (name) => `tests/${name}/${name}.csproj`;
const [FINE, LABEL] = [projectOf('Fine.Tests'), projectOf('Label.Tests')];
const sln = (...paths) =>
  paths.map((path) => `Project("{0}") = "A", "${path.replaceAll('/', '\\')}", "{1}"\n`).join('');
const slnx = (...paths) => `<Solution>${paths.map((path) => `<Project Path="${path}" />`).join('')}</Solution>`;
const withProperty = (xml) => `<Project><PropertyGroup>${xml}</PropertyGroup></Project>`;
const DOTNET = {
  'Loans.sln': sln('src/Loans/Loans.csproj', FINE, LABEL),
  'src/Loans/Loans.csproj': '<Project />',
  [FINE]: '<Project />',
  [LABEL]: '<Project />',
  'tests/Fine.Tests/Cases.cs': '[Fact] void Fine() {}',
  'tests/Label.Tests/Labels.cs': '[Fact] void Label() {}',
};
const LABEL_DELETED = { [LABEL]: null, 'tests/Label.Tests/Labels.cs': null };
const LABEL_RENAMED = {
  ...LABEL_DELETED,
  [projectOf('Tag.Tests')]: '<Project />',
  'tests/Tag.Tests/Labels.cs': '[Fact] void Label() {}',
};
const RUNS_ITSELF = { [FINE]: withProperty('<EnableMSTestRunner>true</EnableMSTestRunner>') };

edits('the projects that dotnet test runs', { ...DOTNET, ...inCi('dotnet test') }, commandOrFiles, [
  [{}, 'dotnet test Loans.sln'],
  [{}, 'dotnet test --solution Loans.sln'],
  [{}, inCi(['dotnet test tests/Fine.Tests', `dotnet test --project ./${LABEL}`])],
  [{}, inCi('dotnet test Loans.slnx', { 'Loans.sln': null, 'Loans.slnx': slnx(FINE, LABEL) })],
  [{}, { 'Loans.sln': sln(FINE, LABEL) }],
  [{}, { ...LABEL_DELETED, 'Loans.sln': sln(FINE) }],
  [{}, { ...LABEL_RENAMED, 'Loans.sln': sln(FINE, projectOf('Tag.Tests')) }],
  ['dotnet test tests/Fine.Tests', inCi('dotnet run --project tests/Fine.Tests', RUNS_ITSELF)],
  [{}, 'dotnet test tests/Fine.Tests', LABEL],
  [{}, { 'Loans.sln': sln(FINE) }, LABEL],
  [{}, { 'Loans.sln': null, 'Loans.slnx': `${slnx(FINE)}<!-- ${slnx(LABEL)} -->` }, LABEL],
  [{}, { ...LABEL_RENAMED, 'Loans.sln': sln(FINE) }, LABEL],
  [{}, { [LABEL]: null, 'Loans.sln': sln(FINE) }, LABEL],
  ['dotnet test tests/Fine.Tests', 'dotnet run --project tests/Fine.Tests', 'no longer runs'],
]);

const NO_TESTS = withProperty('<IsTestProject>false</IsTestProject>');
edits('the options of dotnet test', { ...DOTNET, ...inCi('dotnet test') }, commandOrFiles, [
  [{}, 'dotnet test -v n /p:CollectCoverage=true /nologo -- RunConfiguration.CollectSourceInformation=true'],
  [{}, 'dotnet test -- --report-trx --ignore-exit-code 8'],
  ['dotnet test --filter "Kind!=Slow&Kind!=Web"', 'dotnet test --filter-not-trait Kind=Slow'],
  [{}, { 'src/Loans/Loans.csproj': NO_TESTS }],
  [{}, 'dotnet test -p:VSTestTestCaseFilter=Fine', ONLY],
  [{}, 'dotnet test /p:IsTestProject=false', ONLY],
  [{}, 'dotnet test -- NUnit.Where=cat==Fast', ONLY],
  [{}, 'dotnet test -- --filter-class Fine', ONLY],
  [{}, 'dotnet test -- --ignore-exit-code 2', LEAVES_OUT],
  ['dotnet test --filter Kind!=Slow', 'dotnet test --filter "Kind!=Slow&Kind!=Web"', LEAVES_OUT],
  [{}, { [FINE]: NO_TESTS }, 'not-a-test-project'],
]);

const task = (code) => ({ 'build.gradle.kts': `tasks.test {\n  useJUnitPlatform()\n  ${code}\n}\n` });
const GRADLE = { ...task(''), 'src/test/kotlin/FineTest.kt': '@Test fun a() {}', ...inCi('./gradlew build') };
const convention = (code) => ({ 'build.gradle.kts': '', 'build-logic/src/main/kotlin/Shared.kt': code });

edits('Gradle', GRADLE, commandOrFiles, [
  [{}, './gradlew allTests'],
  [{}, './gradlew koverXmlReport'],
  [{}, './gradlew build -x spotlessCheck -x :app:detektTest'],
  [{}, task('reports { junitXml.enabled = false }\nconfigure<JacocoTaskExtension> { isEnabled = false }')],
  [{}, convention('tasks.withType<Test> { useJUnitPlatform() }')],
  [{}, { 'build.gradle.kts': 'testing.suites.named<JvmTestSuite>("test") { useKotlinTest() }' }],
  [{}, './gradlew testClasses', 'no longer runs'],
  [{}, './gradlew build -x :lint:test', LEAVES_OUT],
  [{}, task('reports { html.required = false }\nenabled = false'), 'disabled'],
  [{}, task('reports { test.enabled = false }'), 'disabled'],
  [{}, convention('tasks.withType<Test> { }'), 'useJUnitPlatform'],
]);

const MEMBERS = { 'apps/web/api/build.gradle.kts': '', 'apps/web/api/src/test/kotlin/ApiTest.kt': '@Test fun a() {}' };
const PLACED = 'project(":web").projectDir = file("apps/web")';
edits('a Gradle project in a folder of another name', MEMBERS, inFile('settings.gradle.kts'), [
  ['include(":apps:web:api")', `include(":web", ":web:api")\n${PLACED}`],
  ['include(":apps:web:api")', `include(":web")\n${PLACED}`, 'apps/web/api is no longer part'],
]);

const MODULES = { 'core/src/test/java/CoreTest.java': '@Test void a() {}', 'old/pom.xml': '<project />' };
edits('a module that a command picks', MODULES, commandOrFiles, [
  [inCi('mvn test -pl core -pl old'), inCi('mvn test -pl core', { 'old/pom.xml': null })],
  ['mvn test -pl core -pl old', 'mvn test -pl core', ONLY],
]);

const SOAK = 'src/test/java/SoakTest.java';
const suite = (name, above, ...methods) =>
  `${above}\nclass ${name} {\n${methods.map((one, at) => `  ${one}\n  @Test\n  void case${at}() {}\n`).join('')}}\n`;
const TAG = '@Tag("long-running")';
const excluding = (files) => inCi('mvn test -DexcludedGroups=long-running', files);
const renamed = excluding({ [SOAK]: null, 'src/test/java/LongTest.java': suite('LongTest', TAG, '', '') });

edits('disabled tests that become a tagged group', inCi('mvn test', JAVA), asFiles, [
  [{ [SOAK]: suite('SoakTest', '', '@Disabled', '') }, excluding({ [SOAK]: suite('SoakTest', '', TAG, '') })],
  [{ [SOAK]: suite('SoakTest', '@Disabled', '', '') }, excluding({ [SOAK]: suite('SoakTest', TAG, '', '') })],
  [{ [SOAK]: suite('SoakTest', '', '@Disabled', '@Disabled("slow")') }, renamed],
  [
    { [SOAK]: suite('SoakTest', '', '@Disabled', '') },
    excluding({ [SOAK]: suite('SoakTest', '', '', TAG) }),
    LEAVES_OUT,
  ],
  [
    { [SOAK]: suite('SoakTest', '', '@Disabled', '') },
    excluding({ [SOAK]: suite('SoakTest', TAG, '', '') }),
    LEAVES_OUT,
  ],
  [
    { [SOAK]: suite('SoakTest', '', '@DisabledOnOs(MAC)') },
    excluding({ [SOAK]: suite('SoakTest', '', TAG) }),
    LEAVES_OUT,
  ],
  [{ [SOAK]: suite('SoakTest', '', '@Disabled', '') }, renamed, LEAVES_OUT],
]);
