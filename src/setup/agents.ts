import { join } from 'node:path';
import plugin from '../../hooks/opencode.js?raw';
import lesson from '../../hooks/skill.md?raw';
import { AGENT_NAMES, AGENTS, type AgentName } from '../agents/agents.ts';
import { NO_EVENT } from '../agents/hook.ts';
import { objectIn, parseObject } from '../agents/payload.ts';
import { PATIENCE } from '../agents/protocol.ts';
import type { DoctorResult } from '../model/doctor-result.ts';
import { GateError } from '../model/error.ts';
import { didYouMean } from '../model/suggest.ts';
import { RUNNERS } from '../runners/index.ts';
import { commandEnvironment } from '../system/environment.ts';
import { readText } from '../system/files.ts';
import { runCommand } from '../system/spawn.ts';
import { TOOLCHAINS } from '../toolchains/index.ts';
import { settingsFile } from './agent-settings.ts';
import { standingOf } from './files/edits.ts';
import type { Integration, Managed, Site } from './files/managed.ts';
import { block, wholeFile } from './files/stamped.ts';
import { hookCommand, inShell } from './hook-command.ts';

const SKILL_HEADER = `---
name: agent-gate
description: How to work and finish in this repository, where agent-gate judges each change. Use before changing code, before saying that work is done, and when a hook refuses something.
---
`;

/** Where each agent is taught the loop. */
const LESSONS: Record<AgentName, string> = {
  claude: '.claude/skills/agent-gate/SKILL.md',
  codex: 'AGENTS.md',
  gemini: '.gemini/skills/agent-gate/SKILL.md',
  cursor: 'AGENTS.md',
  opencode: 'AGENTS.md',
  copilot: 'AGENTS.md',
};

const ADVICE: Partial<Record<AgentName, string>> = {
  codex: 'Codex skips a new hook in silence until you trust it. Start it here, and run /hooks.',
  copilot:
    "Copilot CLI runs a project's hooks only in a folder that you have trusted. Its cloud agent needs them merged.",
  gemini: "Gemini CLI runs a project's hooks only in a folder that you have trusted.",
};

function wishedAgents({ wishes }: Site): AgentName[] {
  const typed = wishes.agents?.flatMap((names) => names.toLowerCase().split(',')) ?? [];
  const unknown = typed.find((name) => !Object.hasOwn(AGENTS, name));
  if (unknown === undefined) return AGENT_NAMES.filter((name) => typed.includes(name));
  throw new GateError(
    `There is no agent "${unknown}".${didYouMean(unknown, AGENT_NAMES)} The agents are ${AGENT_NAMES.join(', ')}.`,
  );
}

function hookFile(name: AgentName, wanted: boolean): Managed {
  const { title, settings } = AGENTS[name];
  if (settings) return settingsFile(name, title, settings, wanted);
  const path = '.opencode/plugins/agent-gate.js';
  return wholeFile({ path, purpose: `a plugin for ${title}`, wanted, content: plugin, comment: ['//'] });
}

function lessonFile(path: string, wanted: boolean): Managed {
  const preamble = path.endsWith('SKILL.md') ? SKILL_HEADER : '';
  return block({
    path,
    purpose: 'teaches agents the loop',
    wanted,
    preamble,
    content: lesson,
    comment: ['<!--', '-->'],
  });
}

/** Runs the hook as the agent would, on an event that is none: a gate that is reached says that it checked nothing. */
async function prove({ root }: Site, name: AgentName): Promise<DoctorResult> {
  const { title, settings } = AGENTS[name];
  const id = `agent.${name}`;
  const files = settings ? [settings.path, settings.path.replace('.json', '.local.json')] : [];
  const off = files.find((path) => {
    const data = parseObject(readText(join(root, path)));
    return data?.disableAllHooks === true || objectIn(data?.hooksConfig).enabled === false;
  });
  if (off) return { id, status: 'failed', message: `${off} switches all hooks off.`, remedy: 'Take that setting out.' };
  const shell = settings?.shells[process.platform === 'win32' ? 'windows' : 'posix'] ?? 'sh';
  const { exitCode, output } = await runCommand(inShell(shell, hookCommand(name, settings)), {
    cwd: root,
    env: commandEnvironment(root, [...RUNNERS, ...TOOLCHAINS]),
    timeoutMs: PATIENCE.quick * 1000,
  });
  if (exitCode === 0 && output.includes(NO_EVENT))
    return { id, status: 'ok', message: `The hook command of ${title} reaches the gate, from ${shell}.` };
  const message = `The hook command of ${title} fails in ${shell}: ${output.split('\n')[0]}`;
  return { id, status: 'failed', message, remedy: `Run \`agent-gate init --agent ${name}\`.` };
}

export const agents: Integration = {
  files(site) {
    const wished = wishedAgents(site);
    const taught = wished.map((name) => LESSONS[name]);
    return [
      ...AGENT_NAMES.map((name) => hookFile(name, wished.includes(name))),
      ...[...new Set(Object.values(LESSONS))].map((path) => lessonFile(path, taught.includes(path))),
    ];
  },
  advice: (site) => wishedAgents(site).flatMap((name) => ADVICE[name] ?? []),
  prove(site) {
    const installed = AGENT_NAMES.filter((name) => standingOf(site, hookFile(name, false)) !== 'absent');
    return Promise.all(installed.map((name) => prove(site, name)));
  },
};
