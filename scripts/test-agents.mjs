// Runs the tests that drive real agent CLIs. Each is a copy of its own from npm, and none can reach the network:
// the tests run in a network namespace that has only a loopback interface. Linux only.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';

const VERSIONS = {
  '@anthropic-ai/claude-code': '2.1.358',
  '@openai/codex': '0.177.3',
  '@google/gemini-cli': '0.72.0',
  '@github/copilot': '1.0.102',
  'opencode-ai': '1.19.5',
};
const root = join(import.meta.dirname, '..');
const folder = join(root, '.tools/agents');

function run(program, ...args) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit' });
  if (error) console.error(`Could not start ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled([name, version]) {
  const manifest = join(folder, 'node_modules', name, 'package.json');
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
}

if (!Object.entries(VERSIONS).every(isInstalled)) {
  mkdirSync(folder, { recursive: true });
  const packages = Object.entries(VERSIONS).map(([name, version]) => `${name}@${version}`);
  const flags = ['--no-save', '--no-package-lock', '--ignore-scripts', '--no-audit', '--no-fund'];
  run('npm', 'install', '--prefix', realpathSync(folder), ...flags, ...packages);
}
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'test/real-agents/vitest.config.mjs'];
const inside = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh', process.execPath, ...vitest];
run('unshare', '--net', ...(process.getuid() === 0 ? [] : ['--map-root-user']), ...inside, ...process.argv.slice(2));
