import { claudeHooks } from './claude.ts';
import { objectIn, textIn } from './payload.ts';
import type { Agent } from './protocol.ts';
import { patch, systemShell } from './tools.ts';

export const codex: Agent = {
  title: 'Codex',
  commandVariable: 'CODEX_THREAD_ID',
  ...claudeHooks(
    { apply_patch: patch, Bash: systemShell },
    { PostToolUse: 'Bash' },
    { path: '.codex/hooks.json', shells: { posix: 'sh', windows: 'cmd' } },
  ),
  headless: {
    argv: ({ session, extra }) => [
      'codex',
      ...['exec', '--json'],
      // Codex refuses an option that is given twice.
      ...(extra.some((arg) => /^(-s|--sandbox(=.*)?)$/.test(arg)) ? [] : ['--sandbox', 'workspace-write']),
      ...extra,
      ...(session ? ['resume', session] : []),
      '-',
    ],
    read(message, facts) {
      const item = objectIn(message.item);
      return {
        session: textIn(message.thread_id, facts.session),
        said: textIn(item.type === 'agent_message' && item.text, facts.said),
      };
    },
  },
};
