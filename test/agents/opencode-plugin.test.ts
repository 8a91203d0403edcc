// The plugin, driven as OpenCode drives it.
import { expect, onTestFinished, test, vi } from 'vitest';
import { AgentGate } from '../../hooks/opencode.js';
import { inBundle, wiki } from '../records/support.ts';
import { library, OTHER } from '../support/library.ts';

test("lessons go into the system prompt and into a tool's result", async () => {
  const repo = library({
    '.agent-gate/hooks/run.sh': 'exec agent-gate "$@"\n',
    ...inBundle({
      'zone.md': wiki('Timezone offsets break midnight', 'Set TZ.'),
      'label.md': wiki('Labels are short', 'The printer cuts.', { sources: [{ id: 'a', resource: `../../${OTHER}` }] }),
    }),
  });
  for (const [name, value] of Object.entries(repo.env)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const plugin = await AgentGate({ client: {}, directory: repo.dir, worktree: repo.dir });
  const call = { sessionID: 'one', tool: 'edit', args: { filePath: OTHER } };
  const [system, result] = [[], { output: 'Edited.' }];

  await plugin['chat.message'](call, { parts: [{ type: 'text', text: 'Fix the timezone offsets' }] });
  await plugin['experimental.chat.system.transform'](call, { system });
  await plugin['tool.execute.before'](call, call);
  await plugin['tool.execute.after'](call, result);
  expect(system).toEqual([expect.stringContaining('Set TZ.')]);
  expect(result.output).toMatch(/^Edited\.\n\n.*The printer cuts\./s);
});
