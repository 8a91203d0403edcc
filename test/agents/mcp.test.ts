import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { contract, fix, library, SOURCE, touch } from '../support/library.ts';

async function connect(repo) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: 'agent-gate', args: ['mcp'], cwd: repo.dir, env: repo.env }),
  );
  onTestFinished(() => client.close());
  return {
    client,
    call: (name, input = {}, options) => client.callTool({ name, arguments: input }, undefined, options),
  };
}

test('check and status answer as the CLI does', async () => {
  const repo = touch(library().freeze(contract()));
  const { client, call } = await connect(repo.at('src'));
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['check', 'status', 'recall', 'show', 'log', 'record', 'handoff']);

  const steps = [];
  const failed = await call('check', {}, { onprogress: ({ message }) => steps.push(message) });
  expect([failed.isError, failed.structuredContent.verdict]).toEqual([undefined, 'fail']);
  expect(failed.content[0].text).toContain('verify.failed');
  expect(steps.join()).toContain('node --test');
  fix(repo);
  expect((await call('check', { base: 'main' })).structuredContent.done).toBe(true);
  for (const [name, input, line] of [
    ['check', { static: true }, 'check --static'],
    ['status', {}, 'status'],
  ]) {
    const printed = JSON.parse(repo.sh(`agent-gate ${line} --format json`));
    expect((await call(name, input)).structuredContent).toEqual(printed);
  }
});

test('records are written and found again, and bad calls are answered with the cause', async () => {
  const repo = library();
  const { call } = await connect(repo);
  const lesson = { type: 'WikiEntry', title: 'Fines are in cents', body: 'Never in euros.', sources: [SOURCE] };
  const [written, twin] = await Promise.all([call('record', lesson), call('record', lesson)]);
  expect(repo.read(written.structuredContent.path)).toContain('Never in euros.');
  expect(twin.isError).toBe(true);
  expect((await call('recall', { words: ['cents'] })).content[0].text).toContain('Fines are in cents');
  expect((await call('recall', { words: ['cents'], type: 'Decision' })).structuredContent.results).toEqual([]);
  expect((await call('show', { record: 'Fines are in cents' })).content[0].text).toContain(`${SOURCE} (current)`);

  await call('handoff', { reason: 'The rate is unknown' });
  expect((await call('status')).structuredContent.handoffs).toHaveLength(1);
  await call('log', { summary: 'The rate is 25' });
  expect((await call('status')).structuredContent.handoffs).toEqual([]);

  for (const [name, input, cause] of [
    ['check', { base: 'nowhere' }, 'no branch or commit'],
    ['check', { statik: true }, 'statik'],
    ['log', {}, 'summary'],
    ['freeze', {}, 'not found'],
  ]) {
    expect(await call(name, input)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining(cause) }],
    });
  }
});

test('a log entry and a handoff may name their contract', async () => {
  const repo = library().freeze(contract(), 'fines').freeze(contract(), 'fees');
  const { call } = await connect(repo);
  for (const [name, input] of Object.entries({ log: { summary: 'Began' }, handoff: { reason: 'Stuck' } })) {
    const { structuredContent } = await call(name, { ...input, task: 'T1', contract: 'fees' });
    expect(repo.read(structuredContent.path)).toContain('contract: fees');
  }
});

test('a line that is not JSON is passed over, and what was asked is answered before the server ends', () => {
  const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'status', arguments: {} } };
  const answer = library().sh('agent-gate mcp', { input: `nonsense\n${JSON.stringify(request)}\n` });
  expect(JSON.parse(answer).result.structuredContent.version).toBe(1);
});
