import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CONTRACT, library } from '../support/library.ts';
import { PROJECT } from '../support/repo.ts';
import { HIDDEN, hardCode, TESTS } from './support.ts';

test("the manual's first example works as it is written", () => {
  const page = readFileSync(`${PROJECT}/docs/vault.md`, 'utf8');
  const fence = (kind) => page.split(`\`\`\`${kind}\n`)[1].split('```')[0];
  const repo = library().write({ [CONTRACT]: fence('yaml contract'), [HIDDEN]: TESTS });
  repo.sh(`set -e\n${fence('sh')}`);
  expect(hardCode(repo).run('agent-gate check').stdout).toContain(fence('text'));
});
