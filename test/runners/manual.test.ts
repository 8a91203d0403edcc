import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VERSIONS } from '../../.ci/versions.mjs';
import { PROJECT } from '../support/repo.ts';

test('the table of versions in the manual is the list that CI installs', () => {
  const page = readFileSync(join(PROJECT, 'docs/runners.md'), 'utf8');
  const [, section] = /^## Versions\n(.*?)^## /ms.exec(page);
  const rows = section
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .map((line) => line.split('|').slice(1, -1))
    .map((cells) => cells.map((cell) => cell.trim()));
  const nodes = `Node ${VERSIONS.nodeLines.join(' and ')}`;
  const expected = Object.entries(VERSIONS.runners).map(([runner, { npm, conda, oldest, python }]) => {
    const pythons = python ? `Python ${python}, and the newest` : '';
    return [
      runner,
      oldest,
      `The newest \`${npm ?? conda}\` of ${npm ? 'npm' : 'conda-forge'}`,
      npm || conda === 'nodejs' ? nodes : pythons,
    ];
  });
  expect(rows.slice(2)).toEqual(expected);
  for (const name of Object.keys(VERSIONS.unwatched)) expect(section).toContain(name);
});
