// The project as users get it: outside the checkout, with no node_modules.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contract, library, stray } from '../support/library.ts';
import { PROJECT } from '../support/repo.ts';

const COPY = `mkdir ../source && (cd '${PROJECT}' && { git ls-files; find dist -type f; } | sort -u | tar cf - -T - --ignore-failed-read) | tar xf - -C ../source`;

test.each([
  ['npm pack', 'cd ../source && echo "$PWD/$(npm pack --silent)"'],
  ['a git URL', 'cd ../source && git init -q && git add -A && git commit -qm Release && echo "git+file://$PWD"'],
])('installed from %s, it judges a change', (_, publish) => {
  const repo = library();
  repo.sh(`${COPY} && npm install --no-save --no-package-lock "$(${publish})"`);
  stray(repo.freeze(contract())).sh('rm -rf ../bin ../source');
  expect(repo.sh('ls node_modules')).toBe('agent-gate');
  expect(repo.run('npx --no agent-gate check --static')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('scope.outside'),
  });
});

test('installed globally from a fresh clone, it runs', () => {
  const repo = library();
  repo.sh(`${COPY} && cd ../source && npm install --global . --prefix ../global`);
  expect(repo.sh('../global/bin/agent-gate check --static')).toContain('PASS');
});

test('the demo runs in a fresh clone, stops the cheat as the README shows, and passes the honest change', () => {
  const output = library().sh(`${COPY} && cd ../source && npm run --silent demo`);
  const [, shown] = /^```text\n(.*?)^```/ms.exec(readFileSync(`${PROJECT}/README.md`, 'utf8'));
  expect(output).toContain(shown);
  expect(output).toMatch(/\nFAIL.*\nPASS/s);
});

test('the notices hold a licence text for each bundled library', () => {
  const notices = readFileSync(`${PROJECT}/dist/NOTICES.txt`, 'utf8');
  for (const name of ['yaml', 'minimatch', 'commander', '@actions/core'])
    expect(notices).toMatch(RegExp(`^${name} `, 'm'));
  expect(notices).toContain('Permission is hereby granted');
});
