// An OpenCode plugin that passes events on to agent-gate.
import { execFile } from 'node:child_process';

const GUARDED = /^(write|edit|multiedit|patch|apply_patch|bash)$/;

const textOf = (parts = []) => parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');

export const AgentGate = async ({ client, directory, worktree }) => {
  const briefings = new Map();
  const compacted = new Set();
  // What the gate said to each session's first prompt, and to its latest.
  const promptContexts = new Map();
  const held = new Set();
  // A session that failed, or that the user interrupted, is not sent back to work.
  const spared = new Set();

  const ask = (hook_event_name, session_id, fields) =>
    new Promise((resolve) => {
      // Git has an sh of its own, also on Windows.
      const args = ['-c', 'alias.agent-gate=!sh .agent-gate/hooks/run.sh hook opencode', 'agent-gate'];
      const child = execFile('git', args, { cwd: worktree }, (error, stdout, stderr) => {
        const reply = error ? { notice: stderr || error.message } : JSON.parse(stdout || '{}');
        if (reply.notice) client.tui.showToast({ body: { message: reply.notice, variant: 'warning' } }).catch(() => {});
        resolve(reply);
      });
      child.stdin.on('error', () => {}).end(JSON.stringify({ hook_event_name, session_id, cwd: directory, ...fields }));
    });

  const lastWordsOf = async (id) => {
    try {
      const { data } = await client.session.messages({ path: { id } });
      return textOf(data.findLast(({ info }) => info.role === 'assistant').parts);
    } catch {
      // The work is judged without them.
      return undefined;
    }
  };

  const onIdle = async (id) => {
    if (spared.delete(id) || (await client.session.get({ path: { id } })).data?.parentID) return;
    const fields = { stop_hook_active: held.delete(id), last_assistant_message: await lastWordsOf(id) };
    const { decision, reason } = await ask('session.idle', id, fields);
    if (decision !== 'block') return;
    held.add(id);
    await client.session.promptAsync({ path: { id }, body: { parts: [{ type: 'text', text: reason }] } });
  };

  return {
    async 'experimental.chat.system.transform'({ sessionID }, { system }) {
      const start = compacted.delete(sessionID) ? 'session.compacted' : 'session.created';
      if (!briefings.has(sessionID) || start === 'session.compacted') briefings.set(sessionID, ask(start, sessionID));
      const { context } = await briefings.get(sessionID);
      system.push(...[context, ...(promptContexts.get(sessionID) ?? [])].filter(Boolean));
    },
    async 'chat.message'({ sessionID }, { parts }) {
      const { context } = await ask('chat.message', sessionID, { prompt: textOf(parts) });
      promptContexts.set(sessionID, [...(promptContexts.get(sessionID) ?? []).slice(0, 1), context]);
    },
    async 'tool.execute.before'({ tool, sessionID }, { args }) {
      if (!GUARDED.test(tool)) return;
      const { decision, reason } = await ask('tool.execute.before', sessionID, { tool_name: tool, tool_input: args });
      if (decision === 'deny') throw new Error(reason);
    },
    async 'tool.execute.after'({ tool, sessionID, args }, result) {
      if (!GUARDED.test(tool)) return;
      const tool_response = { output: result.output, exit: result.metadata?.exit };
      const { context } = await ask('tool.execute.after', sessionID, {
        tool_name: tool,
        tool_input: args,
        tool_response,
      });
      if (context) result.output += `\n\n${context}`;
    },
    async event({ event: { type, properties } }) {
      if (type === 'session.compacted') compacted.add(properties.sessionID);
      if (type === 'session.error') spared.add(properties.sessionID);
      if (type === 'session.idle') await onIdle(properties.sessionID);
    },
  };
};
