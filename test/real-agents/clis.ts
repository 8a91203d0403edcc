// How each CLI is started against the scripted model, and what its tools are called.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { PROJECT } from '../support/repo.ts';

const MODULES = join(PROJECT, '.tools/agents/node_modules');
const KEY = 'dummy-key';

export const CLIS = {
  claude: {
    program: `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
    prepare: (_home, url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    }),
    alone: 'claude -p --allowedTools Bash --permission-mode acceptEdits',
    create: (file_path, content) => ({ tool: 'Write', input: { file_path, content } }),
    shell: (command) => ({ tool: 'Bash', input: { command } }),
  },
  codex: {
    program: '@openai/codex/bin/codex.js',
    prepare(home, url, repo) {
      home.write(
        '.codex/config.toml',
        `model = "gpt-5.5"
model_provider = "scripted"
[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
env_key = "OPENAI_API_KEY"
[projects."${repo.dir}"]
trust_level = "trusted"
`,
      );
      return { OPENAI_API_KEY: KEY };
    },
    // A person trusts the hooks with /hooks. This is Codex's flag for the same in automation.
    alone: 'codex exec --sandbox workspace-write --dangerously-bypass-hook-trust -',
    create: (path, content) => ({
      tool: 'apply_patch',
      input: `*** Begin Patch\n*** Add File: ${path}\n${content.replace(/^(?=.)/gm, '+')}*** End Patch\n`,
    }),
    shell: (cmd) => ({ tool: 'exec_command', input: { cmd, login: false } }),
  },
  gemini: {
    program: '@google/gemini-cli/bundle/gemini.js',
    prepare(home, url, repo) {
      home.write('.gemini/trustedFolders.json', { [repo.dir]: 'TRUST_FOLDER' });
      home.write('.gemini/settings.json', {
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false },
      });
      return { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY, GEMINI_MODEL: 'gemini-2.5-pro' };
    },
    alone: 'gemini --approval-mode yolo',
    create: (file_path, content) => ({ tool: 'write_file', input: { file_path, content } }),
    shell: (command) => ({ tool: 'run_shell_command', input: { command } }),
  },
  copilot: {
    program: `@github/copilot-linux-${process.arch}/copilot`,
    prepare: (_home, url) => ({
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_TYPE: 'anthropic',
      COPILOT_PROVIDER_BASE_URL: url,
      COPILOT_PROVIDER_API_KEY: KEY,
      COPILOT_MODEL: 'claude-sonnet-4.5',
    }),
    alone: 'copilot --trust-folder --allow-all-tools',
    create: (path, file_text) => ({ tool: 'create', input: { path, file_text } }),
    shell: (command) => ({ tool: 'bash', input: { command, description: 'Run it' } }),
  },
  opencode: {
    program: `opencode-linux-${process.arch}/bin/opencode`,
    prepare(home, url) {
      home.write('.config/opencode/opencode.json', {
        model: 'anthropic/scripted',
        provider: {
          anthropic: {
            options: { baseURL: `${url}/v1`, apiKey: KEY },
            models: { scripted: { cost: { input: 3, output: 15 }, limit: { context: 200_000, output: 8000 } } },
          },
        },
      });
      return { OPENCODE_DISABLE_MODELS_FETCH: '1', OPENCODE_DISABLE_AUTOUPDATE: '1' };
    },
    // `opencode run` exits as its session goes idle. The terminal interface keeps a server running, and so does this.
    server: 'opencode serve --hostname 127.0.0.1 --port 4096',
    alone: 'opencode run --attach http://127.0.0.1:4096',
    create: (filePath, content) => ({ tool: 'write', input: { filePath, content } }),
    shell: (command) => ({ tool: 'bash', input: { command, description: 'Run it' } }),
  },
};

/** Runs shell lines in `repo`, with our own copy of the CLI and nothing of our environment. */
export function install(name, repo, url) {
  if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run these with `npm run test:agents`.');
  symlinkSync(join(MODULES, CLIS[name].program), repo.path(`../bin/${name}`));
  symlinkSync(process.execPath, repo.path('../bin/node'));
  const { HOME, TMPDIR, LANG, npm_config_offline } = repo.env;
  const PATH = `${repo.path('../bin')}:/usr/bin:/bin`;
  const env = { PATH, HOME, TMPDIR, LANG, npm_config_offline, ...CLIS[name].prepare(repo.at('../home'), url, repo) };
  const start = (line) => {
    const child = spawn('sh', ['-c', `exec ${line}`], { cwd: repo.dir, env, timeout: 200_000 });
    const exited = once(child, 'exit');
    onTestFinished(() => (child.kill() ? exited : undefined));
    return { child, exited };
  };
  return {
    async run(line, input = '') {
      const { child, exited } = start(line);
      child.stdin.end(input);
      const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), exited]);
      return { status, stdout, output: stdout + stderr };
    },
    /** Ready once it has printed its address. */
    serve: (line) => once(start(line).child.stdout, 'data'),
  };
}
