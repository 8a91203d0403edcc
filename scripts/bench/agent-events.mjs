// The hook events that search the records. Each call is in a new conversation, so no lesson has been shown before.
import { rmSync, utimesSync } from 'node:fs';
import { CLI } from '../playground.mjs';
import { COMMON_WORDS, RARE_WORDS, record, withRecords } from './bundles.mjs';
import { run } from './measure.mjs';
import { settle } from './projects.mjs';

const TEXT = `${COMMON_WORDS} ${RARE_WORDS}`;
const BUNDLE = '.agent-gate/knowledge';
const VERIFY = 'node --test';

function withContract(records) {
  const repo = withRecords(records);
  run({ repo, args: [CLI, 'plan', 'work', '--goal', TEXT, '--scope', 'src/**', '--verify', VERIFY] });
  run({ repo, args: [CLI, 'freeze', 'work'] });
  repo.commit();
  repo.write({ 'src/1.js': 'exports.n = -1;\n' });
  repo.git('add', '--all');
  settle(repo);
  return repo;
}

let conversations = 0;
function event(repo, says, payload) {
  return {
    repo,
    args: [CLI, 'hook', 'claude'],
    says,
    get input() {
      return JSON.stringify({ session_id: `${conversations++}`, ...payload });
    },
  };
}

/** The commands by their name, in projects with that many records. */
export function agentEvents(records) {
  const [free, governed] = [withRecords(records), withContract(records)];
  const lesson = records > 0 ? /Lesson/ : /^/;
  const start = { hook_event_name: 'SessionStart', source: 'startup' };
  const command = { tool_name: 'Bash', tool_input: { command: VERIFY } };
  const edit = { tool_name: 'Write', tool_input: { file_path: 'src/2.js', content: '' } };
  const error = `Exit code 1\nnot ok 1 - ${TEXT}\nError: at src/4.js:1:1`;
  return {
    'Before a command': event(governed, /^$/, { hook_event_name: 'PreToolUse', ...command }),
    'The first edit of a file': event(governed, lesson, { hook_event_name: 'PreToolUse', ...edit }),
    'The first prompt': event(free, lesson, { hook_event_name: 'UserPromptSubmit', prompt: `${TEXT} in src/4.js` }),
    'After a failed test': event(governed, lesson, { hook_event_name: 'PostToolUseFailure', ...command, error }),
    'The start, without a contract': event(free, /^/, start),
    'The start, under a contract': event(governed, records > 0 ? lesson : /Contract/, start),
    'pre-commit, without a contract': { repo: free, args: [CLI, 'hook', 'pre-commit'] },
    'pre-commit, under a contract': { repo: governed, args: [CLI, 'hook', 'pre-commit'] },
  };
}

function prepared(command, prepare) {
  // A copy would lose the getter that starts a new conversation.
  return Object.assign(Object.create(command), { prepare: () => prepare(command.repo) });
}

export function afterCommit(command) {
  return prepared(command, (repo) => repo.git('commit', '--only', '--allow-empty', '--message', 'More'));
}

/** A changed folder makes the gate compare every record with its index, as it does every five minutes. */
export function comparingAll(command) {
  return prepared(command, ({ dir }) => utimesSync(`${dir}/${BUNDLE}`, new Date(), new Date()));
}

let added = 1_000_000;
/** The commit adds a lesson and a log entry. */
export function afterNewRecords(command) {
  return prepared(command, (repo) => {
    const files = Object.fromEntries([added++, added++].map((n) => [`${BUNDLE}/r${n}.md`, record(n, 1000)]));
    repo.write(files);
    repo.git('add', ...Object.keys(files));
    repo.git('commit', '--message', 'Learn', ...Object.keys(files));
  });
}

export function withoutCaches(command) {
  return prepared(command, ({ dir, env }) => {
    for (const folder of [env.XDG_CACHE_HOME, `${dir}/.git/agent-gate`])
      rmSync(folder, { recursive: true, force: true });
  });
}
