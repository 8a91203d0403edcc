// Prints the tables of docs/performance.md. `npm run bench -- danger size` runs only those parts.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { peakMegabytes, race, run } from './bench/measure.mjs';
import { project, spec, testPath } from './bench/projects.mjs';
import { CLI } from './playground.mjs';

const CHECK = { args: [CLI, 'check', '--static'], says: /PASS/ };
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const cost = (milliseconds, node) => `${Math.round(milliseconds)} ms, ${(milliseconds / node).toFixed(1)}×`;
const memory = (repo, command) => `${Math.round(peakMegabytes(repo, command))} MB`;

function heading(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => '---'));
}

function dangerCommand() {
  const prefix = join(import.meta.dirname, '../.tools/danger');
  const program = join(prefix, 'node_modules/danger/distribution/commands/danger.js');
  if (!existsSync(program)) execFileSync('npm', ['install', '--prefix', prefix, '--ignore-scripts', 'danger@14']);
  const dangerfile = join(import.meta.dirname, 'bench/dangerfile.cjs');
  return { args: [program, 'local', '--base', 'main', '--failOnErrors', '--dangerfile', dangerfile] };
}

const PARTS = {
  danger() {
    const repo = project({ sources: 4500, tests: 500 });
    const danger = dangerCommand();
    heading('Change in 5,000 files', '`node -e 0`', 'agent-gate', 'Danger');
    for (const [name, size] of [
      ['10 source files', { sources: 10, tests: 0 }],
      ['and one test file', { sources: 10, tests: 1 }],
      ['3,500 files', { sources: 3500, tests: 0 }],
    ]) {
      if (size.tests === 0) repo.git('checkout', 'main', '--', 'test');
      repo.change(size);
      const [node, ours, theirs] = race(repo, [CHECK, danger], 15);
      row(name, `${Math.round(node)} ms`, cost(ours, node), cost(theirs, node));
    }
    // Both must stop what they are timed on finding.
    repo.write({ 'stray.txt': '', [testPath(0)]: spec(0, 20).replace("test('", "test.skip('") });
    repo.commit();
    run(repo, { ...CHECK, status: 1, says: /^(?=.*scope\.outside)(?=.*test\.skipped)/s });
    run(repo, { ...danger, status: 1, says: /^(?=.*out of scope)(?=.*skips a test)/s });
  },

  size() {
    heading('10 changed files in', 'Working tree', '`--staged`', '`--head HEAD`', 'Memory');
    for (const files of [5000, 57_000]) {
      const repo = project({ sources: files, tests: 0 });
      repo.change({ sources: 10, tests: 0 });
      const heads = [[], ['--staged'], ['--head', 'HEAD']].map((head) => ({
        ...CHECK,
        args: [...CHECK.args, ...head],
      }));
      const [node, ...times] = race(repo, heads, 15);
      row(`${files.toLocaleString('en')} files`, ...times.map((time) => cost(time, node)), memory(repo, CHECK));
    }
  },

  growth() {
    heading('Changed', 'Time', 'Memory');
    for (const [kind, counts] of Object.entries({ sources: [350, 3500, 35_000], tests: [20, 200, 2000] })) {
      const repo = project({ sources: 10, tests: 0, [kind]: counts.at(-1) });
      for (const count of counts) {
        repo.change({ sources: 10, tests: 0, [kind]: count });
        const [node, time] = race(repo, [CHECK], 5);
        const name = `${count.toLocaleString('en')} ${kind === 'tests' ? 'test' : 'source'} files`;
        row(name, cost(time, node), memory(repo, CHECK));
      }
    }
  },
};

const git = execFileSync('git', ['--version'], { encoding: 'utf8' }).trim();
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}, ${git}`);
const chosen = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) if (chosen.length === 0 || chosen.includes(name)) part();
