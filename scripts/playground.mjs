// A scratch repository for the demo and the benchmark, cut off from the user's git settings and removed at exit.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const CLI = join(import.meta.dirname, '../dist/cli.cjs');

const folders = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function playground() {
  const top = mkdtempSync(join(tmpdir(), 'agent-gate-playground-'));
  folders.push(top);
  const dir = join(top, 'repo');
  const config = join(top, 'gitconfig');
  mkdirSync(dir);
  writeFileSync(config, '[user]\nname = Demo\nemail = demo@example.invalid\n[gc]\nauto = 0\n');

  const inherited = Object.entries(process.env).filter(([name]) => !/^(GIT_|NODE_EXTRA_CA_CERTS$)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    GIT_CONFIG_GLOBAL: config,
    GIT_CONFIG_NOSYSTEM: '1',
    XDG_CACHE_HOME: join(top, 'cache'),
  };
  const git = (...args) => execFileSync('git', args, { cwd: dir, env, stdio: 'pipe', maxBuffer: 1 << 28 });
  const write = (files) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), text);
    }
  };
  const commit = (message = 'Work') => {
    git('add', '--all');
    git('commit', '--quiet', '--message', message);
  };
  git('init', '--initial-branch', 'main');
  return { dir, env, git, write, commit };
}
