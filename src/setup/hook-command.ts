// The command line by which an agent's hook starts the gate, and how each shell is given such a line.
import type { Agent, HookShell } from '../agents/protocol.ts';
import type { Argv } from '../system/spawn.ts';

export const LAUNCHER = '.agent-gate/hooks/run.sh';

/**
 * Git runs an alias in its own `sh`, also on Windows, and from the repository's root. So one line serves sh,
 * PowerShell and cmd. It always exits 0: Copilot refuses the tool after any other code, even the tool that would
 * install the gate.
 *
 * Only single quotes keep a variable for git's `sh`, and cmd does not know those. No agent that has a
 * `projectVariable` uses cmd. Windows PowerShell drops double quotes inside an argument, so `IFS=` stands in for them.
 */
export function hookCommand(name: string, settings?: Agent['settings']): string {
  const run = `${LAUNCHER} hook ${name} || true`;
  if (!settings?.projectVariable) return `git -c "alias.agent-gate=!sh ${run}" agent-gate`;
  const goHome = `IFS=; unset GIT_DIR; cd \${${settings.projectVariable}:-.}`;
  return `git -c 'alias.agent-gate=!${goHome}; sh ./$(git rev-parse --show-cdup)${run}' agent-gate`;
}

/** A string is for the system's own shell, which is cmd on Windows. */
export function inShell(shell: HookShell, line: string): Argv | string {
  if (shell === 'cmd') return line;
  if (shell !== 'powershell') return [shell, '-c', line];
  const encoded = Buffer.from(line, 'utf16le').toString('base64');
  return [
    process.platform === 'win32' ? 'powershell' : 'pwsh',
    '-NoProfile',
    '-NonInteractive',
    '-EncodedCommand',
    encoded,
  ];
}
