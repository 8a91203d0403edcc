import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { library } from '../support/library.ts';

test("the manual's examples of the worklog and status work, one after the other", () => {
  const manual = readFileSync(new URL('../../docs/status.md', import.meta.url), 'utf8');
  const commands = [...manual.matchAll(/^```sh\n(.*?)\n```/gms)].flatMap(([, block]) => block.split('\n'));
  const repo = library();
  const outputs = new Map(commands.map((command) => [command, repo.sh(command)]));
  expect(outputs.get('agent-gate status --day')).toMatch(/T1 \(in-progress\)\n.*\n {2}Evidence: src\/loans\/fine.js/);
});
