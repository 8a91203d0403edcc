// Generated knowledge bundles. Half of one is log entries; half is lessons with a pinned source, a citation and a link.
import { createHash } from 'node:crypto';
import { playground } from '../playground.mjs';
import { files, settle } from './projects.mjs';

const SOURCES = 200;

let seed = 1;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const vocabulary = ['rounding', 'cents', ...Array.from({ length: 3000 }, () => below(36 ** 6).toString(36))];
const words = (amount) => Array.from({ length: amount }, () => vocabulary[below(1 + below(3000))]).join(' ');
/** The words that most records have, which are the slowest to search for. */
export const COMMON_WORDS = vocabulary.slice(0, 12).join(' ');
/** Words that some dozens of records have. */
export const RARE_WORDS = vocabulary.slice(-200, -180).join(' ');
const source = (n) => `exports.n = ${n};\n`;

/** An odd `n` gives a log entry. An even one gives a lesson, which links to one of the first `earlier` records. */
export function record(n, earlier = n + 1) {
  const at = new Date(Date.UTC(2026, 0, 1, 0, n)).toISOString();
  const start = `id: r${n}\ntitle: ${words(6)}\ngenerated:\n  by: agent-gate/0.1.0\n  at: "${at}"\nagent_gate: 1`;
  if (n % 2) {
    return `---\ntype: Worklog\n${start}\ntask: T${n % 300}\nstate: done\ntimestamp: "${at}"\n---\n${words(20)}\n`;
  }
  const pin = createHash('sha256')
    .update(source(n % SOURCES))
    .digest('hex');
  const sources = `sources:\n  - { id: a, resource: "../../src/${n % SOURCES}.js", sha256: "${pin}" }`;
  return `---\ntype: WikiEntry\n${start}\nstatus: active\n${sources}\n---\n${words(100)}[^a] [More](/r${below(earlier)}.md)\n`;
}

/** A repository with that many records in `folder`, and one staged edit to a source file. */
export function withRecords(records, folder = '.agent-gate/knowledge') {
  const repo = playground();
  repo.write({
    ...files(SOURCES, (n) => `src/${n}.js`, source),
    ...files(records, (n) => `${folder}/r${n}.md`, record),
  });
  repo.commit('Start');
  repo.git('checkout', '-b', 'work');
  repo.write({ 'src/0.js': source(-1) });
  repo.git('add', '--all');
  settle(repo);
  return repo;
}
