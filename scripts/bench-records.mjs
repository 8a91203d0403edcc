// Times the commands that read a knowledge bundle, interleaved with `node -e 0`.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const CLI = join(import.meta.dirname, '../dist/cli.cjs');
const ROUNDS = 9;
const SOURCES = 200;
const PEAK = 'data:text/javascript,process.on("exit",()=>console.log("\\n"+process.resourceUsage().maxRSS))';
const scratch = mkdtempSync(join(tmpdir(), 'bench-records-'));
const env = { PATH: process.env.PATH, HOME: scratch, GIT_CONFIG_GLOBAL: devNull };
const run = (cwd, program, args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

let seed = 1;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const vocabulary = ['rounding', 'cents', ...Array.from({ length: 3000 }, () => below(36 ** 6).toString(36))];
const words = (amount) => Array.from({ length: amount }, () => vocabulary[below(1 + below(3000))]).join(' ');
const source = (n) => `exports.n = ${n};\n`;

/** Half are log entries; half are lessons of 100 words with a pinned source, a citation and a link. */
function record(n) {
  const at = new Date(Date.UTC(2026, 0, 1, 0, n)).toISOString();
  const start = `id: r${n}\ntitle: ${words(6)}\ngenerated:\n  by: agent-gate/0.1.0\n  at: "${at}"\nagent_gate: 1`;
  if (n % 2)
    return `---\ntype: Worklog\n${start}\ntask: T${n % 300}\nstate: done\ntimestamp: "${at}"\n---\n${words(20)}\n`;
  const pin = createHash('sha256')
    .update(source(n % SOURCES))
    .digest('hex');
  const sources = `sources:\n  - { id: a, resource: "../../src/${n % SOURCES}.js", sha256: "${pin}" }`;
  return `---\ntype: WikiEntry\n${start}\nstatus: active\n${sources}\n---\n${words(100)}[^a] [More](/r${below(n + 1)}.md)\n`;
}

/** A repository with one staged edit to a source file. */
function project(records, folder = '.agent-gate/knowledge') {
  const root = mkdtempSync(join(scratch, 'project-'));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  const git = (line) =>
    run(root, 'git', `-c gc.auto=0 -c user.name=A -c user.email=a@example.invalid ${line}`.split(' '));
  for (let n = 0; n < SOURCES; n++) write(`src/${n}.js`, source(n));
  for (let n = 0; n < records; n++) write(`${folder}/r${n}.md`, record(n));
  for (const line of ['init -b main', 'add -A', 'commit -qm Start', 'gc -q', 'checkout -b work']) git(line);
  write('src/0.js', source(-1));
  git('add -A');
  return root;
}

try {
  const [small, large] = [project(1000), project(10_000)];
  const cases = [
    ['node -e 0', scratch, ['-e', '0']],
    ...['lint', 'recall rounding cents', 'check --static'].flatMap((command) => [
      [`${command}, 1,000 records`, small, [CLI, ...command.split(' ')]],
      [`${command}, 10,000 records`, large, [CLI, ...command.split(' ')]],
    ]),
    ['pre-commit, no bundle', project(0), [CLI, 'hook', 'pre-commit']],
    ['pre-commit, 10,000 other files', project(10_000, 'notes'), [CLI, 'hook', 'pre-commit']],
    ['pre-commit, 10,000 records', large, [CLI, 'hook', 'pre-commit']],
  ].map(([name, cwd, args]) => ({ name, cwd, args, times: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { cwd, args, times } of cases) {
      const started = performance.now();
      run(cwd, process.execPath, args);
      times.push(performance.now() - started);
    }
  }
  const median = ({ times }) => times.sort((a, b) => a - b)[ROUNDS >> 1];
  for (const one of cases) {
    const peak = run(one.cwd, process.execPath, ['--import', PEAK, ...one.args])
      .trim()
      .split('\n')
      .at(-1);
    const figures = [
      `${median(one).toFixed(0)} ms`,
      `${(median(one) / median(cases[0])).toFixed(1)}×`,
      `${peak >> 10} MB`,
    ];
    console.log(one.name.padEnd(40), ...figures.map((figure) => figure.padStart(8)));
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
