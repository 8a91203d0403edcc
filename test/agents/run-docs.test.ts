import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import reportSchema from '../../schemas/report.json';

const page = readFileSync(new URL('../../docs/run.md', import.meta.url), 'utf8').replace(/ +\|/g, ' |');

test('every outcome is listed', () => {
  for (const outcome of reportSchema.definitions.outcome.enum) expect(page).toContain(`| \`${outcome}\` |`);
});
