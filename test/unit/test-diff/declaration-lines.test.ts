import { expect, test } from 'vitest';
import { TEST_READERS } from '../../../src/languages/index.ts';
import { readCode } from '../../../src/test-diff/source/changed-file.ts';

/** For each ending, lines that declare `total` or `Total`, and lines that only use it. */
const LINES = {
  ts: [
    [
      'export async function total<T>(',
      'export const total = 3;',
      '  private total(',
      '  total<T>(a: T): T {',
      'exports.total = sum;',
    ],
    ['  total(prices);', '  if (total(a)) {', '  const sum = total(a);', '// function total()'],
  ],
  py: [
    ['    async def total(self):', 'class Total(Base):', 'total: int = 3'],
    ['    total = 3', 'print(total == 3)', '"def total"'],
  ],
  go: [
    ['func (c *Cart[T]) Total() int {', 'func Total[T any](a T) {', 'type Total struct {'],
    ['\tsum := Total(a)', '\tvar total int'],
  ],
  rs: [
    ['    pub(crate) const fn total() {', 'macro_rules! total {', '    pub const Total: u8 = 1;'],
    ['    let total = 3;', '    total(a);'],
  ],
  java: [
    ['  public <T> List<T> total(', '  boolean total(int a) {', 'record Total(int a) {'],
    ['    return total(a);', '    int sum = total(a);'],
  ],
  kt: [
    ['fun <T> List<T>.total(a: Int) = 1', '  override fun total() {', 'internal val Cart.total: Int'],
    ['    val total = 3', '    total(a)'],
  ],
  cs: [
    ['  public static Sum<T> Total<T>(int a)', '  public int Total { get; }', 'public record struct Total(int A);'],
    ['    return Total(a);', '    var sum = Total(a);'],
  ],
  php: [
    ['    public static function total(): int', '    public const int Total = 3;', 'trait Total'],
    ['    $this->total();', '    $total = 3;'],
  ],
  rb: [
    ['    def self.total(a)', '  class Shop::Total < Base', '    attr_reader :total', '  Total = 3'],
    ['    total = 3', '    cart.total'],
  ],
  sh: [
    ['total() {', 'function total {', 'readonly total=3'],
    ['  total "$1"', '  local total=3'],
  ],
};

test.each(Object.entries(LINES))('.%s', async (ending, [declaring, using]) => {
  for (const line of [...declaring, ...using]) {
    const { declared } = await readCode(TEST_READERS, `src/cart.${ending}`, line);
    const declaresTotal = declared.has('total') || declared.has('Total');
    expect(declaresTotal, line).toBe(declaring.includes(line));
  }
});
