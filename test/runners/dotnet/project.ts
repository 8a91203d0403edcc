// A test project that needs no package. xUnit, NUnit and MSTest reach VSTest through an adapter, and so do these tests:
// the project is its own adapter, built against the assemblies in the SDK.

const PROJECT_FILE = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net$(NETCoreSdkVersion.Split('.')[0]).0</TargetFramework>
    <AssemblyName>Shop.TestAdapter</AssemblyName>
    <IsTestProject>true</IsTestProject>
    <ImplicitUsings>enable</ImplicitUsings>
    <GenerateRuntimeConfigurationFiles>true</GenerateRuntimeConfigurationFiles>
    <RunAnalyzers>false</RunAnalyzers>
    <UseSharedCompilation>false</UseSharedCompilation>
    <VSTestLogger>html%3BLogFileName=own.html</VSTestLogger>
  </PropertyGroup>
  <ItemGroup>
    <Reference Include="$(MSBuildExtensionsPath)Microsoft.VisualStudio.TestPlatform.ObjectModel.dll" />
    <Reference Include="$(MSBuildExtensionsPath)testhost.dll" />
  </ItemGroup>
</Project>
`;

/** Runs the methods whose class ends in `Tests`. One with a parameter is called with 1 and with 2. */
const ADAPTER = `using System.Reflection;
using Microsoft.VisualStudio.TestPlatform.ObjectModel;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;

[FileExtension(".dll"), DefaultExecutorUri(Address), ExtensionUri(Address)]
public class Adapter : ITestDiscoverer, ITestExecutor {
  const string Address = "executor://shop";

  static IEnumerable<(TestCase Case, Action Run)> Find(string source) =>
    from type in typeof(Adapter).Assembly.GetTypes()
    where type.Name.EndsWith("Tests")
    from method in type.GetMethods(BindingFlags.Public | BindingFlags.Static)
    from row in method.GetParameters().Length == 0 ? new object[][] { [] } : [[1], [2]]
    let name = $"{type.FullName}.{method.Name}"
    let shown = row.Length == 0 ? name : $"{name}(days: {row[0]})"
    select (new TestCase(name, new Uri(Address), source) { DisplayName = shown, Id = Guid.NewGuid() }, (Action)(() => method.Invoke(null, row)));

  public void DiscoverTests(IEnumerable<string> sources, IDiscoveryContext context, IMessageLogger log, ITestCaseDiscoverySink sink) {
    foreach (var test in Find(sources.First())) sink.SendTestCase(test.Case);
  }

  public void RunTests(IEnumerable<string> sources, IRunContext context, IFrameworkHandle handle) {
    var filter = context.GetTestCaseFilter(["FullyQualifiedName"], _ => TestCaseProperties.FullyQualifiedName);
    foreach (var (test, run) in Find(sources.First())) {
      if (filter?.MatchTestCase(test, _ => test.FullyQualifiedName) == false) continue;
      var result = new TestResult(test) { Outcome = TestOutcome.Passed };
      try {
        run();
      } catch (TargetInvocationException error) {
        result.Outcome = error.InnerException is NotSupportedException ? TestOutcome.Skipped : TestOutcome.Failed;
        result.ErrorMessage = error.InnerException.Message;
      }
      handle.RecordResult(result);
    }
  }

  public void RunTests(IEnumerable<TestCase> tests, IRunContext context, IFrameworkHandle handle) =>
    RunTests(tests.Select(test => test.Source), context, handle);

  public void Cancel() {}
}
`;

export const DOTNET_PROJECT = {
  '.gitignore': 'bin\nobj\nTestResults\n',
  'nuget.config': '<configuration><packageSources><clear /></packageSources></configuration>\n',
  'tests/Shop.Tests.csproj': PROJECT_FILE,
  'tests/Adapter.cs': ADAPTER,
  'tests/FineTests.cs': `namespace Shop;
public class FineTests {
  public static void Grows(int days) {}
  public static void IsWaived() => throw new NotSupportedException();
  public static void IsCapped() => throw new Exception("too much");
}
`,
  'tests/Carts.cs': `namespace Shop;
public class CartTests {
  public static void Adds() {
    if (Environment.GetEnvironmentVariable("QUIT") != null) Environment.Exit(0);
  }
}
`,
};
