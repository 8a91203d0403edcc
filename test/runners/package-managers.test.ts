// The test command and the workflow's steps for projects of Bundler, Composer and dotnet.
import { expect, test } from 'vitest';
import { detectTestCommand } from '../../src/execution/detect.ts';
import { installSteps } from '../../src/setup/github/workflow-installs.ts';
import { TOOLCHAINS } from '../../src/toolchains/index.ts';
import { repository, scratch } from '../support/repo.ts';
import { inCheckout } from './checkout.ts';

const PHPUNIT = { 'require-dev': { 'phpunit/phpunit': '^11' } };
const TEST_PROJECT = '<PackageReference Include="Microsoft.NET.Test.Sdk" />';
const solutionOf = (path) => `Project("{FAE04EC0}") = "Checks", "${path}", "{1}"\n`;

test.each([
  ['bundle exec rspec', { Gemfile: '', '.rspec': '' }],
  ['bundle exec rspec', { Gemfile: 'gemspec', 'a.gemspec': "add_dependency 'rspec'", 'spec/a_spec.rb': '' }],
  ['bin/rails test', { Gemfile: '', 'Gemfile.lock': 'rspec-support', 'bin/rails': '', 'test/a_test.rb': '' }],
  ['bundle exec rake test', { Gemfile: '', Rakefile: 'Rake::TestTask.new' }],
  [undefined, { Gemfile: "gem 'jekyll'" }],
  ['vendor/bin/phpunit', { 'composer.json': { ...PHPUNIT, scripts: { test: 'x' } }, 'phpunit.xml.dist': '' }],
  ['vendor/bin/phpunit tests', { 'composer.json': PHPUNIT, 'tests/ATest.php': '' }],
  ['vendor/bin/pest', { 'composer.json': { 'require-dev': { 'pestphp/pest': '^3' } }, 'phpunit.xml': '' }],
  ['composer test', { 'composer.json': { scripts: { test: 'tester' } } }],
  [undefined, { 'composer.json': { require: {} } }],
  ['dotnet test', { 'Shop.sln': solutionOf('checks\\Checks.csproj'), 'checks/Checks.csproj': TEST_PROJECT }],
  ['dotnet test Shop.slnx', { 'Shop.slnx': '<Project Path="t/Shop.Tests.csproj" />', 'Shop.csproj': '' }],
  [undefined, { 'Shop.sln': solutionOf('src\\Shop.csproj'), 'src/Shop.csproj': '' }],
])('the test command is %s (%#)', (command, files) => {
  expect(detectTestCommand(scratch().write(files).dir, TOOLCHAINS)).toBe(command);
});

test.each([
  ['bundle exec rspec', { Gemfile: '' }, /GEM_HOME=.*\n {4}bundle install\n$/s, [/runner's own Ruby/]],
  ['vendor/bin/phpunit', { 'composer.json': PHPUNIT }, /^- run: composer install /, [/runner's own PHP/]],
  ['dotnet test', { 'global.json': { sdk: { version: '9.0.100' } } }, /setup-dotnet.*-file: global.json/s, []],
  ['dotnet test', {}, /^$/, [/runner's own \.NET/]],
])('the workflow provides what `%s` needs (%#)', async (command, files, steps, advice) => {
  expect(await installSteps(scratch().write(files).dir, [command])).toEqual({
    steps: expect.stringMatching(steps),
    advice: advice.map((text) => expect.stringMatching(text)),
  });
});

test("a checkout gets Bundler's settings, its gems and the lock files, where git ignores them", () => {
  const ignored = ['.bundle/config', 'vendor/bundle/ruby/gem.rb', 'Gemfile.lock', 'composer.lock'];
  const repo = repository({ '.gitignore': '.bundle\nvendor/bundle\n*.lock\n', 'vendor/.keep': '' });
  for (const path of ignored) repo.write(path, `${path}\n`);
  return inCheckout(repo, async (checkout) => {
    const { output } = await checkout.run(`cat ${ignored.join(' ')} && echo changed >.bundle/config`);
    expect(output.trim().split('\n')).toEqual(ignored);
    expect(repo.read('.bundle/config')).toBe('.bundle/config\n');
  });
});
