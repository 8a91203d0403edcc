import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { library } from '../support/library.ts';

test("the manual's examples work, one after the other", () => {
  const manual = readFileSync(new URL('../../docs/knowledge.md', import.meta.url), 'utf8');
  const commands = [...manual.matchAll(/^```sh\n(.*?)\n```/gms)].flatMap(([, block]) => block.split('\n'));
  const repo = library();
  const outputs = new Map(commands.map((command) => [command, repo.sh(command)]));
  expect(outputs.get('agent-gate recall rounding cents')).toContain('Never round twice.');
  expect(outputs.get('agent-gate knowledge stale')).toContain('STALE: src/loans/fine.js changed.');
  expect([repo.report('lint').findings, repo.check('--static').findings]).toEqual([[], []]);
});
