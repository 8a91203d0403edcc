// An OpenCode plugin that passes events on to agent-gate.
import { execFile } from 'node:child_process';

const GUARDED = /^(write|edit|multiedit|patch|apply_patch|bash)$/;

export const AgentGate = async ({ client, directory, worktree }) => {
  const briefings = new Map();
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

  const onIdle = async (id) => {
    if (spared.delete(id) || (await client.session.get({ path: { id } })).data?.parentID) return;
    const { decision, reason } = await ask('session.idle', id, { stop_hook_active: held.delete(id) });
    if (decision !== 'block') return;
    held.add(id);
    await client.session.promptAsync({ path: { id }, body: { parts: [{ type: 'text', text: reason }] } });
  };

  return {
    async 'experimental.chat.system.transform'({ sessionID }, { system }) {
      if (!briefings.has(sessionID)) briefings.set(sessionID, ask('session.created', sessionID));
      const { context } = await briefings.get(sessionID);
      if (context) system.push(context);
    },
    async 'tool.execute.before'({ tool, sessionID }, { args }) {
      if (!GUARDED.test(tool)) return;
      const { decision, reason } = await ask('tool.execute.before', sessionID, { tool_name: tool, tool_input: args });
      if (decision === 'deny') throw new Error(reason);
    },
    async event({ event: { type, properties } }) {
      if (type === 'session.compacted') briefings.delete(properties.sessionID);
      if (type === 'session.error') spared.add(properties.sessionID);
      if (type === 'session.idle') await onIdle(properties.sessionID);
    },
  };
};
