// Which tests the test tasks of a Rakefile and bats commands run.
import { asFiles, edits, inCi, inFile } from './edits.ts';

const block = (start, lines) => `${start} do |t|\n  ${[lines].flat().join('\n  ')}\nend\n`;
const MINITEST = { 'test/fine_test.rb': 'def test_fine\nend\n', 'test/slow/loan_test.rb': "test 'loan' do\nend\n" };
const testTask = (lines) => ({ Rakefile: `${block('Rake::TestTask.new', lines)}task default: :test\n` });
const ALL = "t.pattern = 'test/**/*_test.rb'";
const FILES = "t.test_files = FileList['test/**/*_test.rb']";
const LOST = 'no longer runs test/slow/loan_test.rb';

edits('Rake::TestTask', { ...MINITEST, ...inCi('bundle exec rake') }, testTask, [
  [ALL, "t.pattern = 'test/*_test.rb'", LOST],
  [ALL, [ALL, "t.pattern = 'test/fine_test.rb'"], LOST],
  [ALL, 't.verbose = true', 'no longer runs'],
  [ALL, `${FILES}.exclude('test/slow/*')`, LOST],
  [ALL, [FILES, '  .exclude(/loan/)'], LOST],
  [ALL, `${FILES} - %w[test/slow/loan_test.rb]`, LOST],
  [ALL, `${FILES}.reject { |file| file.include?('slow') }`, LOST],
  [ALL, [ALL, "t.options = '--name=/fine/'"], 'now runs only'],
  [ALL, [FILES, "t.libs << 'test'", "t.options = '-v'"]],
  [ALL, ['t.test_files = Dir[', "  'test/*_test.rb',", "  'test/slow/*_test.rb'", ']']],
  [ALL, [ALL, "t.pattern = 'test/fine_test.rb' if ENV['QUICK']"]],
  [ALL, 't.test_files = all_tests'],
  [ALL, `${FILES}.first(1)`, '.first(1)'],
  [`${FILES}.first(1)`, `${FILES}.sort`],
]);

const WHOLE = block('Rake::TestTask.new(:test)', ALL);
const QUICK = block('Rake::TestTask.new(:quick)', "t.pattern = 'test/*_test.rb'");
const SLOW = "namespace :test do\n  Rake::TestTask.new('slow') { |t| t.pattern = 'test/slow/*.rb' }\nend\n";

edits('several test tasks', { ...MINITEST, ...inCi('rake test') }, inFile('Rakefile'), [
  [WHOLE, WHOLE + QUICK],
  [WHOLE, 'Minitest::TestTask.create'],
  [WHOLE, `${QUICK}${SLOW}task test: %w[quick test:slow]`],
  [WHOLE, `${QUICK}${SLOW}task test: :quick`, LOST],
]);

edits('the arguments of rake', { ...MINITEST, Rakefile: WHOLE }, inCi, [
  ['rake test', 'rake test --trace TESTOPTS=-v'],
  ['rake test', 'rake test TEST=test/fine_test.rb', LOST],
]);

const SPECS = { 'spec/fine_spec.rb': 'it "works" do\nend\n', 'spec/slow/loan_spec.rb': 'it "works", :slow do\nend\n' };
const specTask = (lines) => ({ Rakefile: block('RSpec::Core::RakeTask.new(:spec)', lines) });

edits('RSpec::Core::RakeTask', { ...SPECS, ...inCi('bundle exec rake spec') }, specTask, [
  ['', "t.pattern = 'spec/*_spec.rb'", 'spec/slow/loan_spec.rb'],
  ['', "t.exclude_pattern = 'spec/slow/**/*_spec.rb'", 'spec/slow/loan_spec.rb'],
  ['', 't.rspec_opts = %w[--tag ~slow]', '~slow'],
  ['', 't.fail_on_error = false', 'can no longer fail'],
  ['', "t.pattern = 'spec/*_spec.rb,spec/{slow,web}/*_spec.rb'"],
  ['', "t.rspec_opts = ['--color', '--format progress']"],
  ['', ["if ENV['QUICK']", "  t.rspec_opts = '--tag ~slow'", 'end']],
]);

const batsTest = (title, tags) => `${tags ? `# bats test_tags=${tags}\n` : ''}@test "${title}" {\n  true\n}\n`;
const BATS = {
  'test/fine.bats': batsTest('fine'),
  'test/loan.bats': batsTest('loan', 'db, slow'),
  'test/deep/shelf.bats': batsTest('shelf'),
};

edits('the files and filters of bats', BATS, inCi, [
  ['bats test', 'bats test/fine.bats', 'test/loan.bats'],
  ['bats test/*.bats', 'bats --print-output-on-failure test/f*.bats', 'test/loan.bats'],
  ['bats test', 'bats ${CI:+--tap} $BATS_FLAGS test/fine.bats', 'test/loan.bats'],
  ['bats test', 'bats ${CI:+--tap} test/fine.bats $OTHER_FILES'],
  ['bats/bin/bats --tap test', 'bats/bin/bats --tap test/fine.bats', 'test/loan.bats'],
  ['bats -rt test', 'bats test', 'test/deep/shelf.bats'],
  ['bats test', 'bats --filter-tags db test', 'now runs only'],
  ['bats test', "bats --filter-tags '!slow' test", '!slow'],
  ['bats test', ["bats --filter-tags '!slow' test", 'bats --filter-tags slow test']],
  ['bats test', ['bats test/fine.bats', 'bats test/loan.bats']],
  ['bats -r test', 'bats --jobs 2 test/ test/deep'],
  ['bats test/*.bats', 'bats --recursive test'],
]);

const withoutWeb = (code) => ({ ...inCi("bats --filter-tags '!web' test"), 'test/fine.bats': code });

edits('a new tag in bats', { ...BATS, ...inCi('bats test') }, asFiles, [
  [{}, withoutWeb(batsTest('page', 'web') + batsTest('fine'))],
  [{}, withoutWeb(batsTest('fine', 'web')), '!web'],
]);
