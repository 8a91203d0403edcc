// Runs a workflow under act, on Node 24, with no network but a loopback address of its own.
import { dirname, join } from 'node:path';
import { shellWord } from '../../src/model/text.ts';
import { lacks, NODE_24 } from '../support/tools.ts';
import { expectConforming } from './conformance.ts';
import { NO_SPECS } from './github.ts';
import { REPOSITORY, TOKEN } from './stand-in.mjs';

const UNSHARE = process.getuid() === 0 ? 'unshare -n' : 'unshare -rn';
const PORT = 8787;
export const NO_ACT = NO_SPECS || lacks(`command -v act && test -x '${NODE_24}' && ${UNSHARE} ip link set lo up`);

/** act copies the folder for a plain checkout step. For one with a `ref`, it finds this in its cache. */
function cacheCheckout(repo) {
  const cached = repo.at('../home/.cache/act/actions-checkout@v7');
  if (cached.has('.git')) return;
  const script = `git init -q && { [ -z "$2" ] || git sparse-checkout set "$2"; } &&
    git remote add origin 'file://${repo.dir}' && git fetch -q --depth 1 origin "$1" && git checkout -q FETCH_HEAD`;
  cached.write({
    'action.yml': { name: 'checkout', description: 'A stand-in', runs: { using: 'node24', main: 'main.cjs' } },
    'main.cjs': `require('node:child_process').execFileSync('sh', ['-c', ${JSON.stringify(script)}, 'sh',
      process.env.INPUT_REF, process.env['INPUT_SPARSE-CHECKOUT'] ?? '']);`,
  });
  cached.sh('git init -q && git remote add origin https://github.com/actions/checkout');
  cached.commit().sh('git tag v7');
}

/** `state` is the stand-in's, and is brought up to date. Gives each job's result by its id, and its name. */
export function act(repo, state, { name, payload }, { workflow = 'agent-gate.yml', env = {}, firstOnPath } = {}) {
  cacheCheckout(repo);
  const url = `https://github.com/${REPOSITORY}`;
  const ref = name === 'issue_comment' ? 'main' : 'refs/pull/7/merge';
  repo.sh(`rm -rf ../ci && git clone -q . ../ci && cd ../ci && git fetch -q origin ${ref} && git checkout -q FETCH_HEAD &&
    git remote set-url origin ${url} && git config --global 'url.${repo.dir}.insteadOf' ${url}`);
  const ci = repo.at('../ci').write({ '../event.json': payload, '../state.json': { ...state, exchanges: [] } });
  const { HOME, PATH, TMPDIR } = ci.env;
  const command = [
    ...[
      'env',
      '-i',
      `PATH=${[firstOnPath ?? [], dirname(NODE_24), PATH].flat().join(':')}`,
      `HOME=${HOME}`,
      `XDG_RUNTIME_DIR=${HOME}`,
      `TMPDIR=${TMPDIR}`,
    ],
    ...[`DOCKER_HOST=unix://${HOME}/none.sock`, 'ACT_DISABLE_VERSION_CHECK=1'],
    ...[process.execPath, join(import.meta.dirname, 'act-inside.mjs'), ci.path('../state.json'), `${PORT}`],
    ...['act', name, '--json', '-e', ci.path('../event.json'), '-W', `.github/workflows/${workflow}`],
    ...['-P', 'ubuntu-latest=-self-hosted', '--action-offline-mode', '--container-daemon-socket', '-'],
    ...['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...['-s', `GITHUB_TOKEN=${TOKEN}`, '--env', `GITHUB_API_URL=http://127.0.0.1:${PORT}/api/v3`],
    ...Object.entries(env).flatMap(([variable, value]) => ['--env', `${variable}=${value}`]),
    // act leaves this one out.
    ...['--env', `GITHUB_WORKFLOW_REF=${REPOSITORY}/.github/workflows/${workflow}@refs/heads/main`],
  ];
  const { output } = ci.run(`${UNSHARE} sh -c 'ip link set lo up && exec "$@"' sh ${command.map(shellWord).join(' ')}`);
  Object.assign(state, JSON.parse(ci.read('../state.json')));
  state.exchanges.forEach(expectConforming);
  const lines = output.split('\n').map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  const ended = lines.filter(({ jobResult }) => jobResult && jobResult !== 'skipped');
  return {
    jobs: Object.fromEntries(ended.map(({ jobID, jobResult }) => [jobID, jobResult])),
    names: ended.map(({ job }) => job.trim()),
    log: lines.map(({ msg }) => msg).join('\n'),
  };
}
