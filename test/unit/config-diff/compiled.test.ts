import { adding, asFiles, edits, GO, inFile, JAVA, mapped } from './edits.ts';

edits(
  'Go files',
  GO,
  asFiles,
  mapped([
    [{ 'main_test.go': 'func TestMain(m *testing.M) {}\n' }, 'never runs the tests'],
    [{ 'main_test.go': 'func TestMain(m *testing.M) {\n\tm.Run()\n\tos.Exit(0)\n}\n' }, 'exit code'],
    [{ 'a_test.go': 'func init() {\n\tos.Exit(0)\n}\n' }, 'exit code'],
    [
      { 'main_test.go': 'func TestMain(m *testing.M) {\n\tif slow {\n\t\treturn\n\t}\n\tm.Run()\n}\n' },
      'before the tests run',
    ],
    {
      'db/db_test.go':
        'func TestMain(m *testing.M) {\n\tif none {\n\t\tos.Exit(0)\n\t}\n\tm.Run()\n}\nfunc TestOpen(t *testing.T) {}\n',
    },
    [{ 'shelf/go.mod': 'module shelf\n' }, 'takes shelf/label_test.go out'],
    [{ 'go.mod': 'module library\nreplace github.com/stretchr/testify => ./kind\n' }, 'in place of a test tool'],
    { 'main_test.go': 'func TestMain(m *testing.M) {\n\tsetUp()\n\tos.Exit(m.Run())\n}\n' },
    { 'main_test.go': 'func TestMain(m *testing.M) {\n\tgoleak.VerifyTestMain(m)\n}\n' },
    { 'go.mod': 'module library\nrequire github.com/stretchr/testify v1.9.0\n', 'tools/go.mod': 'module tools\n' },
  ]),
);

const crate = (more) => ({ 'Cargo.toml': `[package]\nname = "library"\n${more}\n` });
edits(
  'Cargo settings',
  crate(''),
  asFiles,
  mapped([
    [crate('autotests = false'), 'package.autotests = false'],
    [crate('[lib]\ndoctest = false'), 'lib.doctest = false'],
    [crate('[[test]]\nname = "fine"\nharness = false'), 'harness of fine'],
    [crate('[workspace]\ndefault-members = ["a"]'), 'default-members'],
    [{ '.cargo/config.toml': '[target.\'cfg(all())\']\nrunner = "true"\n' }, 'runner'],
    [{ '.config/nextest.toml': '[profile.default]\ndefault-filter = "not test(fine)"\n' }, 'default-filter'],
    crate('version = "2.0.0"\n[[bench]]\nname = "speed"\nharness = false'),
    {
      '.cargo/config.toml':
        '[target.wasm32-wasip1]\nrunner = "wasmtime"\n[target.x86_64-pc-windows-msvc]\nlinker = "lld"\n',
    },
  ]),
);

edits(
  'workspaces',
  { 'crates/a/Cargo.toml': '', 'crates/a/tests/a.rs': '', 'crates/b/Cargo.toml': '', 'crates/b/src/lib.rs': '#[test]' },
  (members) => crate(`[workspace]\nmembers = ${JSON.stringify(members)}`),
  [
    [['crates/a', 'crates/b'], ['crates/a'], 'crates/b is no longer part'],
    [['crates/a', 'crates/b', 'crates/gone'], ['crates/*']],
  ],
);

const plugin = (name, body) =>
  `<build><plugins><plugin><artifactId>maven-${name}-plugin</artifactId><configuration>${body}</configuration></plugin></plugins></build>`;
edits(
  'pom.xml',
  JAVA,
  (body) => ({ 'pom.xml': `<project>${body}</project>` }),
  adding([
    ['<properties><skipTests>true</skipTests></properties>', 'skipTests'],
    ['<properties><maven.test.skip>true</maven.test.skip></properties>', 'maven.test.skip'],
    [plugin('surefire', '<testFailureIgnore>true</testFailureIgnore>'), 'testFailureIgnore'],
    [
      plugin('surefire', '<excludes><exclude>**/FineTest.java</exclude></excludes>'),
      'no longer runs src/test/java/FineTest.java',
    ],
    [
      plugin('surefire', '<includes><include>LabelTest</include></includes>'),
      'no longer runs src/test/java/FineTest.java',
    ],
    [plugin('surefire', '<excludedGroups>slow</excludedGroups>'), 'excludedGroups'],
    plugin('surefire', '<argLine>-Xmx1g</argLine><skipTests>false</skipTests>'),
    plugin('deploy', '<skip>true</skip>'),
    '<profiles><profile><id>quick</id><properties><skipTests>true</skipTests></properties></profile></profiles>',
  ]),
);

edits('build.gradle', JAVA, inFile('build.gradle'), [
  ...adding([
    ['test {\n  ignoreFailures = true\n}', 'ignoreFailures'],
    ['test.enabled = false', 'disabled'],
    ['tasks.withType<Test> {\n  onlyIf { false }\n}', 'onlyIf'],
    ["tasks.named('test') {\n  filter { excludeTestsMatching '*Fine*' }\n}", '*Fine*'],
    ["test {\n  useJUnitPlatform()\n  exclude '**/Fine*'\n}", '**/Fine*'],
    'val slow by tasks.registering(Test::class) {\n  include("**/Fine*")\n}',
    "test {\n  maxHeapSize = '1g'\n}\ncheckstyle { ignoreFailures = true }\njar { exclude 'a' }",
  ]),
  ['test { useJUnitPlatform() }', 'test { }', 'useJUnitPlatform'],
]);

edits(
  'further runners',
  { ...JAVA, 'spec/fine_spec.rb': 'it "works" do end', 'App.Tests/App.Tests.csproj': '<Project/>' },
  asFiles,
  mapped([
    [{ '.mvn/maven.config': '-DskipTests\n' }, 'skipTests'],
    [
      { 'src/test/resources/junit-platform.properties': 'junit.jupiter.extensions.autodetection.enabled=true' },
      'JUnit',
    ],
    [{ gradlew: '#!/bin/sh\nexit 0\n' }, 'without running the tests'],
    [{ '.rspec': '--tag ~slow\n' }, '--tag ~slow'],
    [{ '.rspec': '--failure-exit-code 0\n' }, 'failure-exit-code'],
    [
      {
        'App.Tests/App.Tests.csproj':
          '<Project><PropertyGroup><IsTestProject>false</IsTestProject></PropertyGroup></Project>',
      },
      'not-a-test-project',
    ],
    [
      {
        'ci.runsettings':
          '<RunSettings><RunConfiguration><TestCaseFilter>Name=A</TestCaseFilter></RunConfiguration></RunSettings>',
      },
      'Name=A',
    ],
    { '.rspec': '--color\n--format documentation\n', '.mvn/maven.config': '--batch-mode\n' },
  ]),
);
