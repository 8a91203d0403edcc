// Installs what versions.json lists below .tools/versions. Remove that folder to look for newer releases again.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CELLS, nodeInstall, UNWATCHED, VERSIONS } from './versions.mjs';

const run = (program, args, options) => execFileSync(program, args, { stdio: ['ignore', 'ignore', 2], ...options });

function installConda({ packages, folder }) {
  const create = ['create', '--quiet', '--yes', '--prefix', folder, '--channel', 'conda-forge'];
  const [, rust] = /^rust(=.*|)$/.exec(packages[0]) ?? [];
  if (rust === undefined) return run('micromamba', [...create, ...packages]);
  // Rust links with the machine's C compiler, which saves installing conda-forge's.
  const processor = process.arch === 'arm64' ? 'aarch64' : 'x86_64';
  run('micromamba', [...create, '--no-deps', ...packages, `rust-std-${processor}-unknown-linux-gnu${rust}`]);
}

function installNpm({ packages, folder, node }) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{}\n');
  const env = { ...process.env, PATH: `${nodeInstall(node).folder}/bin:${process.env.PATH}` };
  // Unlike a bare name, which can mean the `latest` tag, a range makes npm heed `engines`.
  const ranges = packages.map((name) => (name.includes('@') ? name : `${name}@>=1`));
  run('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error', ...ranges], { cwd: folder, env });
}

for (const wanted of [...VERSIONS.nodeLines.map(nodeInstall), ...CELLS, ...UNWATCHED]) {
  const mark = join(wanted.folder, '.installed');
  if (existsSync(mark)) continue;
  rmSync(wanted.folder, { recursive: true, force: true });
  (wanted.registry === 'npm' ? installNpm : installConda)(wanted);
  writeFileSync(mark, '');
}
