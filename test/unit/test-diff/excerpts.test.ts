import { expect, test } from 'vitest';
import { diffOf } from '../../../src/report/line-diff.ts';
import { excerptsAround } from '../../../src/test-diff/excerpts.ts';
import { judgeEdit } from './edits.ts';

const marked = (finding) => diffOf(finding).map(({ mark, text }) => mark + text);

test('a long text is quoted around its difference', () => {
  const lines = Array.from({ length: 40 }, (_, index) => `line ${index}`);
  const excerpts = excerptsAround(lines, lines.with(30, 'other'));
  expect(marked(excerpts)).toEqual([' …', ' line 28', ' line 29', '-line 30', '+other', ' line 31', ' line 32', ' …']);
});

test('a long line is quoted around its difference', () => {
  const { before, after } = excerptsAround([`${'a'.repeat(500)}OLD`], [`${'a'.repeat(500)}NEW`]);
  expect([before, after]).toEqual([`…${'a'.repeat(40)}OLD`, `…${'a'.repeat(40)}NEW`]);
});

test('a snapshot is quoted by its content', async () => {
  const path = 'test/__snapshots__/cart.test.js.snap';
  const snapshot = (total) => `exports[\`receipt 1\`] = \`\n"Receipt\nTotal: ${total}"\n\`;\n`;
  const [finding] = await judgeEdit({ [path]: snapshot(7) }, { [path]: snapshot(8) });
  expect(marked(finding)).toEqual([' "Receipt', '-Total: 7"', '+Total: 8"']);
});
