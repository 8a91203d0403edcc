import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import configSchema from '../../schemas/config.json';
import { RULES } from '../../src/model/rules.ts';
import { PROJECT, scratch } from '../support/repo.ts';

const manual = readFileSync(join(PROJECT, 'docs/rules.md'), 'utf8');
const fence = (text, language) => RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'ms').exec(text)?.[1];
const [introduction, ...sections] = manual.split(/^### /m);
const examples = sections.map((text) => ({
  rule: text.split('\n')[0],
  steps: fence(text, 'sh'),
  shown: fence(text, 'text'),
}));
const rows = [...introduction.matchAll(/^\| \[`(\S+)`\]\(#(\w+)\) *\| *(\w*) *\| *(\w*) *\|$/gm)];
const ids = Object.keys(RULES).sort();

test('the code, the schema, the table and the sections name the same rules', () => {
  expect(Object.keys(configSchema.properties.rules.properties).sort()).toEqual(ids);
  expect(rows.map(([, rule]) => rule).sort()).toEqual(ids);
  expect(examples.map(({ rule }) => rule).sort()).toEqual(ids);
});

test('the table gives the built-in levels, and links to the sections', () => {
  for (const [, rule, anchor, alone, underContract] of rows) {
    expect(anchor).toBe(rule.replace('.', ''));
    // A blank is a case that cannot arise.
    expect([alone || underContract, underContract || alone], rule).toEqual(RULES[rule]);
  }
});

describe('an example prints what the manual shows', () => {
  test.each(examples)('$rule', ({ rule, steps, shown }) => {
    const { output } = scratch().run(`set -e\n${fence(introduction, 'sh')}${steps}`);
    expect(shown).toContain(` ${rule}`);
    const pattern = shown.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll('…', '\\S*');
    expect(output).toMatch(RegExp(`^${pattern}`, 'm'));
  });
});
