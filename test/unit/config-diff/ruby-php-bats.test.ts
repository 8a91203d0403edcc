// The commands by which Ruby, PHP and bats projects start their tests.
import { commandOrFiles, edits, inCi } from './edits.ts';

const GONE = 'no longer runs';
const rakefile = (text) => ({ Rakefile: `RSpec::Core::RakeTask.new(:spec)\n${text}\n` });
const RUBY = {
  'spec/fine_spec.rb': 'it "works" do\nend\n',
  'spec/unit/label_spec.rb': 'it "works" do\nend\n',
  ...rakefile('task default: :spec'),
};
const BINSTUB = '#!/usr/bin/env ruby\nrequire "bundler/setup"\nload Gem.bin_path("rspec-core", "rspec")\n';

edits('Ruby commands', RUBY, commandOrFiles, [
  ['bundle exec rspec', 'bundle exec rake'],
  ['bundle exec rake spec', inCi('bundle exec rake ci', rakefile('task ci: %i[rubocop default]\ntask default: :spec'))],
  ['bundle exec rspec', 'bundle exec rake build', GONE],
  ['bundle exec rspec', 'bundle exec rake --dry-run', 'dry-run'],
  ['bundle exec rspec', inCi('bin/rspec', { 'bin/rspec': BINSTUB })],
  ['bundle exec rspec', inCi('bin/rspec', { 'bin/rspec': '#!/usr/bin/env ruby\n' }), GONE],
  [inCi('bin/rspec', { 'bin/rspec': BINSTUB }), { 'bin/rspec': BINSTUB.replace('load', 'exit 0\nload') }, GONE],
  ['bundle exec rspec', 'bundle exec appraisal rails-7 rspec'],
  ['bundle exec rspec', 'bundle exec appraisal install', GONE],
  ['bundle exec rspec', 'bundle exec parallel_rspec -n 4 spec'],
  ['bundle exec rspec', 'bundle exec parallel_rspec spec/unit', 'spec/fine_spec.rb'],
  ['bundle exec rspec', 'bundle exec parallel_rspec --only-group 1', GONE],
]);

edits('the default task of a Rakefile', { ...RUBY, ...inCi('bundle exec rake') }, rakefile, [
  ['task default: :spec', 'task :default => [\n  :rubocop,\n  "spec"\n]'],
  ['task default: :spec', 'task(default: %w[spec])\ntask default: :rubocop'],
  ['task default: :spec', 'task :default do\n  puts 1\n\n  Rake::Task["spec"].invoke\nend'],
  ['task default: :spec', 'checks = [:spec]\ntask default: checks'],
  ['task default: :spec', 'task default: :rubocop # :spec', GONE],
  ['task default: :spec', 'task :default do\nend\ntask all: :spec', GONE],
]);

const composer = (scripts) => ({ 'composer.json': { scripts } });
const PHP = { 'tests/FineTest.php': '<?php', ...composer({ test: 'phpunit' }) };
const PHPUNIT = 'vendor/bin/phpunit';
const LOAD_PHPUNIT = "require __DIR__ . '/../vendor/phpunit/phpunit/phpunit';";
const calling = (workflow) => ({
  '.github/workflows/ci.yml': {
    on: ['pull_request'],
    jobs: { test: { uses: `town/shared/.github/workflows/${workflow}@v1` } },
  },
});

edits('PHP commands', PHP, commandOrFiles, [
  ['composer test', PHPUNIT],
  ['composer test', 'composer exec phpunit -- --verbose'],
  [PHPUNIT, inCi('composer run-script ci', composer({ ci: ['@style', '@unit'], unit: `@php ${PHPUNIT}` }))],
  [PHPUNIT, `php -d zend.assertions=1 ./${PHPUNIT}`],
  [PHPUNIT, 'vendor/bin/pest --ci'],
  [PHPUNIT, 'php tools/phpunit.phar'],
  [PHPUNIT, 'php artisan test --parallel'],
  [PHPUNIT, 'tools/phpunit'],
  [PHPUNIT, inCi('php bin/phpunit', { 'bin/phpunit': `<?php\n${LOAD_PHPUNIT}` })],
  [inCi([`${PHPUNIT} --migrate-configuration`, `${PHPUNIT} --version`]), 'composer validate'],
  [PHPUNIT, calling('continuous-integration.yml')],
  [PHPUNIT, calling('coding-standards.yml'), GONE],
  [PHPUNIT, inCi('php bin/phpunit', { 'bin/phpunit': `<?php\nexit(0);\n${LOAD_PHPUNIT}` }), GONE],
  [PHPUNIT, `${PHPUNIT} --list-tests`, 'list-tests'],
  [PHPUNIT, 'vendor/bin/phpstan', GONE],
  [PHPUNIT, `${PHPUNIT} || true`, 'can no longer fail'],
  [PHPUNIT, 'composer test -- --filter Fine', 'now runs only'],
]);

edits('the scripts of composer.json', { ...PHP, ...inCi('composer test') }, composer, [
  [{ test: 'phpunit' }, { test: ['Composer\\Config::disableProcessTimeout', '@putenv XDEBUG_MODE=off', 'pest'] }],
  [{ test: 'phpunit' }, { test: 'phpunit || true' }, 'composer.json: `phpunit` can no longer fail'],
  [{ test: 'phpunit' }, { test: [] }, GONE],
]);

edits('bats commands', { 'test/fine.bats': '@test "works" { true; }' }, commandOrFiles, [
  ['bats test', './test/bats/bin/bats -t test'],
  ['bats test', 'bats -f works test', 'now runs only'],
  ['bats test', 'bats -c test', 'can pass'],
  ['bats test', inCi('tools/bin/bats test', { 'tools/bin/bats': '#!/bin/sh\ntrue\n' }), GONE],
]);
