// A scripted model on loopback. It speaks the streaming APIs of Anthropic, OpenAI and Google, as far as the CLIs need.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const named = (events) => events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');

function anthropic({ say, tool, input }, id, { model }) {
  const usage = { input_tokens: 1000, output_tokens: 100 };
  const [content_block, delta] = tool
    ? [
        { type: 'tool_use', id: `toolu_${id}`, name: tool, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text: say },
      ];
  return named([
    {
      type: 'message_start',
      message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ]);
}

function openai({ say, tool, input }, id) {
  const call = { call_id: `call_${id}`, name: tool };
  const item = !tool
    ? { type: 'message', role: 'assistant', id: `msg_${id}`, content: [{ type: 'output_text', text: say }] }
    : typeof input === 'string'
      ? { type: 'custom_tool_call', ...call, input }
      : { type: 'function_call', ...call, arguments: JSON.stringify(input) };
  const usage = { input_tokens: 1000, output_tokens: 100, total_tokens: 1100 };
  return named([
    { type: 'response.created', response: { id: `resp_${id}` } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id: `resp_${id}`, usage } },
  ]);
}

function google({ say, tool, input }) {
  const parts = [tool ? { functionCall: { name: tool, args: input } } : { text: say }];
  return `data: ${JSON.stringify({ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] })}\n\n`;
}

const APIS = [
  [/\/messages(\?|$)/, anthropic],
  [/\/responses$/, openai],
  [/:streamGenerateContent/, google],
];

/**
 * Answers with one step after another: `{ say }` or `{ tool, input }`. `heard` has the body of each request that took
 * a step. One that offers no tools is the CLI asking for a title or the like.
 */
export async function scriptedModel(steps) {
  const heard = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const [, encode] = APIS.find(([path]) => path.test(request.url)) ?? [];
    if (!encode || request.method !== 'POST') return response.writeHead(404).end('{}');
    const asked = JSON.parse(body);
    const step = asked.tools?.length ? steps[heard.push(body) - 1] : { say: 'Work' };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(encode(step ?? { say: 'The script has run out.' }, heard.length, asked));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, heard };
}
