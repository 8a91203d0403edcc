import { describe, expect, test } from 'vitest';
import { repository } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { inCheckout, listed } from './checkout.ts';
import { judged } from './judge.ts';
import { CLEAN, expectSameOutput, runChosen } from './watched.ts';

const TIMES = /[\d.]+ seconds?/g;

const PROJECT = {
  '.agent-gate/config.yaml': 'version: 1\ntest: rspec\n',
  'lib/cart.rb':
    'module Cart\n  ENABLED = true\n  LISTED = true\n  def self.total(prices)\n    prices.sum\n  end\nend\n',
  'spec/cart_spec.rb': `require 'cart'
RSpec.describe Cart do
  describe '.total' do
    it('adds "prices"', if: Cart::ENABLED) { expect(Cart.total([1, 2])).to eq 3 }
    it { expect(Cart.total([])).to eq 0 }
    it('takes one price') { expect(Cart.total([1])).to eq 1 } if Cart::LISTED
  end
end
`,
  'spec/tax_spec.rb': "RSpec.describe 'Tax' do\n  it('rounds', :slow) { expect(1.4.round).to eq 1 }\nend\n",
};
const CART = [
  'passed spec/cart_spec.rb Cart > .total > adds "prices"',
  'passed spec/cart_spec.rb Cart > .total > it { expect(Cart.total([])).to eq 0 }',
  'passed spec/cart_spec.rb Cart > .total > takes one price',
];
const GREEN = [...CART, 'passed spec/tax_spec.rb Tax > rounds'];

describe.skipIf(lacks('rspec --version && bundle --version'))('RSpec', () => {
  test('is watched behind Bundler, and when a command replaces one of its variables', () => {
    const files = { ...PROJECT, Gemfile: "gem 'rspec'\n", '.gitignore': 'Gemfile.lock\n' };
    return inCheckout(repository(files), async (checkout) => {
      for (const command of ['bundle exec rspec', 'RUBYOPT=-w rspec', 'SPEC_OPTS=-fd rspec']) {
        const run = await checkout.run(command);
        expect(listed(run), run.output).toEqual(GREEN);
        expect(run).toMatchObject(CLEAN);
        expect(run.output).not.toContain('agent_gate');
      }
      expect(listed(await runChosen(checkout, 'rspec -f d spec', ['spec/cart_spec.rb']))).toEqual(CART);
      expect(await checkout.run('rspec --version && rspec --dry-run')).toMatchObject({ ...CLEAN, tests: [] });
      const tagged = await checkout.run('rspec --tag ~slow');
      expect(tagged.filtered).toEqual([{ file: 'spec/tax_spec.rb', title: 'rounds' }]);
    });
  });

  test('names failures, skips and shared examples, and prints what it does without the gate', () => {
    const repo = repository({
      'spec/support.rb': "RSpec.shared_examples('a list') { it('is empty') { expect([]).to be_empty } }\n",
      'spec/empty_spec.rb': '',
      'spec/fine_spec.rb': `require 'support'
RSpec.describe 'Fine' do
  include_examples 'a list'
  it('is capped') { expect(7).to eq(5), "too much \\xff" }
  xit('is waived') {}
  it('is owed') { pending; raise }
  it('starts another RSpec') { expect(system('rspec spec/red.rb', out: File::NULL)).to be false }
end
`,
      'spec/red.rb': "RSpec.describe('Inner') { it('fails') { raise } }\n",
    });
    return inCheckout(repo, async (checkout) => {
      const run = await checkout.run('rspec');
      expect(listed(run), run.output).toEqual([
        'failed spec/fine_spec.rb Fine > is capped',
        'passed spec/empty_spec.rb',
        'passed spec/fine_spec.rb Fine > is empty',
        'passed spec/fine_spec.rb Fine > starts another RSpec',
        'skipped spec/fine_spec.rb Fine > is owed',
        'skipped spec/fine_spec.rb Fine > is waived',
      ]);
      expect(run.tests.find(({ status }) => status === 'failed')).toMatchObject({ line: 4, message: 'too much ?' });
      expectSameOutput(repo, run, TIMES);
    });
  });

  test('names a file that cannot be loaded', () =>
    inCheckout(repository(PROJECT).write('spec/new_spec.rb', 'RSpec.describe(Missing) {}\n'), async (checkout) => {
      const { tests } = await checkout.run('rspec');
      expect(tests).toMatchObject([
        { file: 'spec/new_spec.rb', name: '', status: 'failed', message: expect.stringContaining('constant Missing') },
      ]);
    }));

  test('a new example proves a task, and the base need not run', async () => {
    const repo = repository(PROJECT)
      .write('.agent-gate/contracts/task.yaml', {
        tasks: [{ scope: ['lib/**', 'spec/**'], verify: 'rspec', proof: 'test' }],
      })
      .replace('lib/cart.rb', 'prices.sum', 'prices.compact.sum')
      .write(
        'spec/nil_spec.rb',
        "require 'cart'\nRSpec.describe Cart do\n  it { expect(Cart.total([nil])).to eq 0 }\nend\n",
      );
    const report = await judged(repo);
    expect(report.rules).toEqual([]);
    expect(report.evidence.tests).toMatchObject([{ added: true, failsWithoutChange: true }]);
    expect(report.runs).not.toContain('base');
  });

  test('a spec that cannot be loaded without a new class proves a task', async () => {
    const repo = repository(PROJECT)
      .write('.agent-gate/contracts/task.yaml', { tasks: [{ scope: ['**'], verify: 'rspec', proof: 'test' }] })
      .write('lib/fee.rb', 'class Fee\n  def self.of(sum)\n    sum / 10\n  end\nend\n')
      .write(
        'spec/fee_spec.rb',
        "require 'fee'\nRSpec.describe(Fee) { it('is a tenth') { expect(Fee.of(50)).to eq 5 } }\n",
      );
    const { evidence } = await judged(repo);
    expect(evidence.tests).toMatchObject([{ added: true, failsWithoutChange: true }]);
  });

  test.each([
    ['switches an example off', 'ENABLED = true', 'ENABLED = false'],
    ['leaves an example undeclared', 'LISTED = true', 'LISTED = false'],
    ['exits in an example', 'prices.sum', 'exit 0'],
    ['asks for a dry run', 'ENABLED = true', 'ENABLED = RSpec.configuration.dry_run = true'],
  ])('source that %s is verify.incomplete', async (_, from, to) => {
    const { rules } = await judged(repository(PROJECT).replace('lib/cart.rb', from, to));
    expect(rules).toEqual(['verify.incomplete review']);
  });
});
