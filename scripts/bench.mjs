// Prints the tables of docs/performance.md. `npm run bench -- danger size` runs only those parts.
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { afterCommit, afterNewRecords, agentEvents, comparingAll, withoutCaches } from './bench/agent-events.mjs';
import { withRecords } from './bench/bundles.mjs';
import { cpuMilliseconds, fastest, peakMegabytes, race, run } from './bench/measure.mjs';
import { project, spec, testPath } from './bench/projects.mjs';
import { EXPRESS_COMMITS, proofCommands } from './bench/proof.mjs';
import { CLI } from './playground.mjs';

const gate = (repo, line, says) => ({ repo, args: [CLI, ...line.split(' ')], says });
const check = (repo, flags = '') => gate(repo, `check --static${flags}`, /PASS/);
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const cost = (milliseconds, node) => `${Math.round(milliseconds)} ms, ${(milliseconds / node).toFixed(1)}×`;
const memory = (command) => `${Math.round(peakMegabytes(command))} MB`;
const spelt = (count) => count.toLocaleString('en');

function costs(commands, rounds = 15) {
  const [node, ...times] = race(commands, rounds);
  return times.map((time) => cost(time, node));
}

function heading(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => '---'));
}

function dangerCommand(repo) {
  const prefix = join(import.meta.dirname, '../.tools/danger');
  const program = join(prefix, 'node_modules/danger/distribution/commands/danger.js');
  if (!existsSync(program)) execFileSync('npm', ['install', '--prefix', prefix, '--ignore-scripts', 'danger@14']);
  const dangerfile = join(import.meta.dirname, 'bench/dangerfile.cjs');
  return { repo, args: [program, 'local', '--base', 'main', '--failOnErrors', '--dangerfile', dangerfile] };
}

const PARTS = {
  danger() {
    const repo = project({ sources: 4500, tests: 500 });
    const danger = dangerCommand(repo);
    const first = { ...check(repo), prepare: () => rmSync(repo.env.XDG_CACHE_HOME, { recursive: true, force: true }) };
    heading('Change in 5,000 files', '`node -e 0`', 'agent-gate', 'Its first run', 'Danger');
    for (const [name, size] of [
      ['10 source files', { sources: 10, tests: 0 }],
      ['and one test file', { sources: 10, tests: 1 }],
      ['3,500 files', { sources: 3500, tests: 0 }],
    ]) {
      if (size.tests === 0) repo.git('checkout', 'main', '--', 'test');
      repo.change(size);
      const [node, ...times] = race([check(repo), first, danger], 15);
      row(name, `${Math.round(node)} ms`, ...times.map((time) => cost(time, node)));
    }
    // Both must stop what they are timed on finding.
    repo.write({ 'stray.txt': '', [testPath(0)]: spec(0, 20).replace("test('", "test.skip('") });
    repo.commit();
    run({ ...check(repo), status: 1, says: /^(?=.*scope\.outside)(?=.*test\.skipped)/s });
    run({ ...danger, status: 1, says: /^(?=.*out of scope)(?=.*skips a test)/s });
  },

  size() {
    heading('10 changed files in', 'Working tree', '`--staged`', '`--head HEAD`', 'Memory');
    for (const files of [5000, 57_000]) {
      const repo = project({ sources: files, tests: 0 });
      repo.change({ sources: 10, tests: 0 });
      const heads = ['', ' --staged', ' --head HEAD'].map((head) => check(repo, head));
      row(`${spelt(files)} files`, ...costs(heads), memory(check(repo)));
    }
  },

  growth() {
    heading('Changed', 'Time', 'Memory');
    for (const [kind, counts] of Object.entries({ sources: [350, 3500, 35_000], tests: [20, 200, 2000] })) {
      const repo = project({ sources: 10, tests: 0, [kind]: counts.at(-1) });
      for (const count of counts) {
        repo.change({ sources: 10, tests: 0, [kind]: count });
        row(`${spelt(count)} ${kind.slice(0, -1)} files`, ...costs([check(repo)], 3), memory(check(repo)));
      }
    }
  },

  proof() {
    const clone = process.env.EXPRESS_CLONE;
    if (!clone)
      return console.log('\nFor the cost of proof, set EXPRESS_CLONE to a clone of express with its packages.');
    heading(
      'Commit of express',
      'Bare suite',
      '`mutate: off`',
      'Under `proof: test`',
      'With mutants',
      'Stryker, alone',
    );
    for (const commit of EXPRESS_COMMITS) {
      const [, bare, ...times] = race(proofCommands(clone, commit), 9, fastest);
      row(`\`${commit}\``, `${(bare / 1000).toFixed(1)} s`, ...times.map((time) => `${(time / bare).toFixed(2)}×`));
    }
  },

  records() {
    const bundles = [withRecords(1000), withRecords(10_000)];
    heading('Command', '1,000 records', '10,000 records', 'Memory at 10,000');
    for (const line of ['lint', 'recall rounding cents', 'check --static']) {
      const commands = bundles.map((repo) => gate(repo, line));
      row(`\`${line}\``, ...costs(commands, 5), memory(commands[1]));
    }
  },

  events() {
    const [without, many] = [agentEvents(0), agentEvents(10_000)];
    const multiples = (commands, rounds) => {
      const [node, ...times] = race(commands, rounds, fastest, cpuMilliseconds);
      return times.map((time) => `${(time / node).toFixed(1)}×`);
    };
    const events = Object.values(many);
    const columns = {
      'No records': multiples(Object.values(without), 61),
      '10,000 records': multiples(events, 61),
      'After five minutes': multiples(events.map(comparingAll), 7),
      'After a commit': multiples(events.map(afterCommit), 7),
      'After new records': multiples(events.map(afterNewRecords), 5),
      'Very first': multiples(events.map(withoutCaches), 1),
    };
    heading('Event', ...Object.keys(columns));
    for (const [at, name] of Object.keys(many).entries())
      row(name, ...Object.values(columns).map((column) => column[at]));
  },
};

const git = execFileSync('git', ['--version'], { encoding: 'utf8' }).trim();
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}, ${git}`);
const chosen = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) if (chosen.length === 0 || chosen.includes(name)) part();
