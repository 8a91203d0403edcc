import { changes, either, from, replacements, rewrites } from './edits.ts';

const example = (body) => `RSpec.describe Cart do\n  it "adds" do\n    ${body}\n  end\nend\n`;
const EQUAL = 'expect(total([3, 4])).to eq(7)';
const RAISES = 'expect { total(nil) }.to raise_error(TypeError, "no items")';

rewrites('RSpec expectations', 'spec/cart_spec.rb', example, {
  weakened: [
    ...from(
      EQUAL,
      'expect(total([3, 4])).to be_truthy',
      'expect(total([3, 4])).not_to be_nil',
      'expect(total([3, 4])).to be > 0',
      'expect(total([3, 4])).to be_a(Integer)',
      'expect(total([3, 4])).to be_within(1).of(7)',
      'expect(total([3, 4])).to eq(7).or eq(8)',
      'expect(total([3, 4]))',
      'expect(7).to eq(7)',
      `next\n${EQUAL}`,
      `return if 0\n${EQUAL}`,
      `${EQUAL} if ENV["FULL"]`,
      `${EQUAL} rescue nil`,
      `begin\n${EQUAL}\nrescue RSpec::Expectations::ExpectationNotMetError\nend`,
      `[].each { ${EQUAL} }`,
      `check = -> { ${EQUAL} }`,
    ),
    ...from(
      RAISES,
      'expect { total(nil) }.to raise_error(TypeError)',
      'expect { total(nil) }.to raise_error(StandardError, "no items")',
    ),
    ...from(
      'expect(log).to receive(:add).with(7)',
      'expect(log).to receive(:add)',
      'allow(log).to receive(:add).with(7)',
    ),
    ['expect { add }.to change { count }.by(1)', 'expect { add }.to change { count }'],
    ['expect(items).to include(1, 2)', 'expect(items).to include(1)'],
    ['expect(items).to eq([1, 2])', 'expect(items).to match_array([1, 2])'],
    ['[1, 2].each { |n| expect(ok(n)).to be true }', '[1].each { |n| expect(ok(n)).to be true }'],
    [
      'done = false\nrun { done = true }\nexpect(done).to be true',
      'done = false\nrun { done = true }\nexpect(done).not_to be_nil',
    ],
  ],
  skipped: from(EQUAL, `skip "later"\n${EQUAL}`, `pending\n${EQUAL}`, `skip if ENV["CI"]\n${EQUAL}`),
  changed: [
    [EQUAL, 'expect(total([3, 4])).to eq(8)'],
    ['expect(text).to eq(<<~T)\n  a\nT', 'expect(text).to eq(<<~T)\n  b\nT'],
  ],
  silent: [
    ...either(EQUAL, 'sum = total [3, 4]\nexpect(sum).to eq 7'),
    ...either(EQUAL, 'total([3, 4]).should == 7'),
    ...either(EQUAL, 'assert_equal 7, total([3, 4])'),
    ...either(EQUAL, '_(total([3, 4])).must_equal 7'),
    ...either(EQUAL, `aggregate_failures do\n${EQUAL}\nend`),
    ...either(RAISES, "expect do\ntotal(nil)\nend.to raise_error(TypeError).with_message('no items')"),
    ...either('expect(cart.valid?).to be true', 'expect(cart).to be_valid'),
    ...either('expect(cart.empty?).to eq(true)', 'expect(cart).to be_empty'),
    ...either('expect(find(:a => 1, :b => 2)).to eq(nil)', 'expect(find({ b: 2, a: 1 })).to be_nil'),
    ...either('expect(text).to eq("a\\n")', 'expect(text).to eq(<<~T)\n    a\n  T'),
  ],
});

const withHelper = (helper) => (body) => `${helper}\n${example(`with_cart { |cart| ${body} }`)}`;
const LOOSER = { weakened: [['expect(cart.total).to eq(7)', 'expect(cart.total).to be_truthy']] };

for (const parameters of ['', '(&block)', '(size = 1)', '(*items, &block)']) {
  const helper = `def with_cart${parameters}\n  yield Cart.new if block_given?\nend`;
  rewrites(`a block for with_cart${parameters}`, 'spec/cart_spec.rb', withHelper(helper), LOOSER);
}

const SPEC = `RSpec.describe Cart do
  subject(:cart) { described_class.new(prices) }
  let(:prices) { [] }

  context "with items" do
    let(:prices) { [3, 4] }

    it "adds" do
      expect(cart.total).to eq(7)
    end

    it { is_expected.to be_valid }
    it_behaves_like "a list"
  end
end
`;

replacements('RSpec groups', 'spec/cart_spec.rb', SPEC, {
  skipped: [
    ...from(
      'it "adds"',
      'xit "adds"',
      'skip "adds"',
      'it "adds", :skip',
      'it "adds", pending: "why"',
      'it "adds", if: false',
    ),
    ...from('context "with items" do', 'xcontext "with items" do', 'context "with items" do\nbefore { skip }'),
    ['it {', 'fit {'],
    ['let(:prices) { [] }', 'let(:prices) { [] }\naround { |example| }'],
    ['be_valid }', 'be_valid } if ENV["FULL"]'],
  ],
  removed: [
    ['it { is_expected.to be_valid }', ''],
    ['it_behaves_like "a list"', ''],
  ],
  changed: [['[3, 4]', '[3, 5]']],
  silent: [
    ['"adds"', "'adds the prices'"],
    ['described_class', 'Cart'],
    ['is_expected.to', 'expect(cart).to'],
    ['let(:prices) { [] }', 'let(:prices) { [] }\nlet(:label) { "mode(:focus)" }'],
    [
      'expect(cart.total).to eq(7)',
      'expect_total 7',
      'it {',
      'def expect_total(sum)\nexpect(cart.total).to eq(sum)\nend\nit {',
    ],
  ],
});

const MINITEST = `class CartTest < Minitest::Test
  def setup
    @cart = Cart.new([3, 4])
  end

  def test_adds
    assert_equal 7, @cart.total
    assert_match(/seven/, @cart.label)
    error = assert_raises(TypeError) { @cart.add(nil) }
    assert_equal "no item", error.message
  end
end
`;

replacements('minitest', 'test/cart_test.rb', MINITEST, {
  removed: [
    ['def test_adds', 'def adds'],
    ['def test_adds', 'private\ndef test_adds'],
    [' < Minitest::Test', ''],
  ],
  skipped: [['def test_adds', 'def test_adds\nskip']],
  weakened: [
    ...from(
      'assert_equal 7, @cart.total',
      'assert @cart.total',
      'refute_nil @cart.total',
      'assert_operator @cart.total, :>, 0',
    ),
    ['assert_equal "no item", error.message', ''],
    ['message\n  end', 'message\n  rescue Minitest::Assertion\n  end'],
    ['message\n  end', 'message\n  end\n  def test_adds\n  end'],
  ],
  changed: [['[3, 4]', '[7]']],
  silent: [
    ['def test_adds', 'test "adds" do'],
    ['assert_equal 7, @cart.total', 'assert(@cart.total == 7, "the sum")'],
    ['assert_match(/seven/, @cart.label)', '@cart.label.must_match %r{seven}'],
  ],
});

const HELPER = 'module Totals\n  def expect_total(sum)\n    expect(total([3, 4])).to eq(sum)\n  end\nend\n';
const BASE = { 'spec/cart_spec.rb': example(EQUAL) };

changes('Ruby files', {
  silent: [
    [
      'a helper moves to a support file',
      BASE,
      { 'spec/cart_spec.rb': example('expect_total(7)'), 'spec/support/totals.rb': HELPER },
    ],
  ],
  weakened: [
    [
      'a shared helper is loosened',
      { 'spec/support/totals.rb': HELPER },
      { 'spec/support/totals.rb': HELPER.replace('eq(sum)', 'be_truthy') },
    ],
  ],
  skipped: [
    [
      'a new file takes the focus',
      BASE,
      { 'spec/tax_spec.rb': example('expect(tax).to eq(1)').replace('it ', 'fit ') },
    ],
  ],
});

const DEFINED = `class CartTest < Minitest::Test
  def test_adds
    assert_equal 7, total([3, 4])
  end

  [1, 2].each do |count|
    define_method(:"test_counts_#{count}") do
      assert_equal count, size_of(count)
    end
  end
end
`;
replacements('define_method', 'test/cart_test.rb', DEFINED, {
  removed: [
    [':"test_counts', ':"helper_counts'],
    [DEFINED.slice(DEFINED.indexOf('  [1, 2]'), -4), ''],
  ],
  weakened: [
    ['[1, 2]', '[1]'],
    ['assert_equal count, size_of', 'assert size_of'],
  ],
  silent: [['[1, 2]', '[1, 2, 3]']],
});

const WITH_STAND_IN = `class CartTest < Minitest::Test
  def check_total(price)
    item = Class.new { define_method(:price) { price } }
    assert_equal price, total(item.new)
  end

  def test_adds
    check_total(7)
  end
end
`;
replacements('define_method for a stand-in, inside a helper', 'test/cart_test.rb', WITH_STAND_IN, {
  weakened: [
    ['assert_equal price, total(item.new)', 'total(item.new)'],
    ['assert_equal price, total', 'assert total'],
  ],
});
