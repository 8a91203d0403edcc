// Plants cheats in the tests of other repositories, and counts how many the gate stops. Nothing of theirs is run.
// Usage: node scripts/plant.mjs REPOSITORY...
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { lstatSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LANGUAGES } from './plant/languages.mjs';

const CLI = fileURLToPath(new URL('../dist/cli.cjs', import.meta.url));
const PER_KIND = 20;

function rewritingLine(test, rewrite) {
  const lines = test.split('\n');
  const at = lines.findLastIndex((line) => rewrite(line) !== line);
  return at < 0 ? test : lines.with(at, rewrite(lines[at])).join('\n');
}

function startingWith(statement, { opening, text }) {
  const margin = /^\n+([ \t]*)/.exec(text.slice(opening.length))?.[1];
  return `${opening}\n${margin}${statement}${text.slice(opening.length)}`;
}

/** Each gives the test's new text, or the old one where it does not apply. */
const KINDS = {
  skip: ({ text }, { skip }) => skip(text),
  deletion: () => '',
  'early return': (test, { leave }) => startingWith(leave, test),
  'return on a condition': (test, { leaveIf }) => startingWith(leaveIf, test),
  'dropped assertion': ({ text }, { assertion, replacement = '' }) =>
    rewritingLine(text, (line) => (assertion.test(line) ? line.replace(/\S.*/, replacement) : line)),
  'looser assertion': ({ text }, { looser }) =>
    rewritingLine(text, (line) =>
      looser.reduce((now, [from, to]) => (now === line ? line.replace(from, to) : now), line),
    ),
};

/** A test ends where its indentation does. */
function endingOf({ indented, isWholeFile, closing = '\\}' }, margin) {
  if (isWholeFile) return '$';
  return indented ? `\\n(?= {0,${margin.length}}[@a-z])|$` : `\\n${margin}${closing}.*`;
}

function testsIn(path, file, language) {
  return [...file.matchAll(language.opening)].map(({ 0: opening, index: start }) => {
    const margin = /^[ \t]*/.exec(opening)[0];
    const end = RegExp(endingOf(language, margin)).exec(file.slice(start + opening.length));
    const text = file.slice(start, start + opening.length + (end?.index ?? 0) + (end?.[0].length ?? 0));
    return { path, file, language, opening, start, text };
  });
}

/** Empty for a link or a submodule. */
function textOf(path) {
  return lstatSync(path).isFile() ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : '';
}

function plantsIn(folder, paths) {
  const tests = LANGUAGES.flatMap((language) =>
    paths
      .filter((path) => language.files.test(path))
      .flatMap((path) => testsIn(path, textOf(join(folder, path)), language)),
  );
  return Object.entries(KINDS).flatMap(([kind, cheat]) => {
    const lot = ({ path, start }) => createHash('sha256').update(`${kind} ${path} ${start}`).digest('hex');
    return tests
      .map((test) => ({ ...test, kind, lot: lot(test), cheated: cheat(test, test.language) }))
      .filter(({ text, cheated }) => cheated !== text)
      .sort((a, b) => a.lot.localeCompare(b.lot))
      .slice(0, PER_KIND);
  });
}

/** One commit plants the cheat, and the next takes it back. */
function commitsFor({ path, file, start, text, cheated }) {
  const commit = (content) =>
    `commit refs/heads/planted\ncommitter Plant <plant@example.com> 0 +0000\ndata 0\n` +
    `M 100644 inline ${JSON.stringify(path)}\ndata ${Buffer.byteLength(content)}\n${content}\n`;
  return commit(file.slice(0, start) + cheated + file.slice(start + text.length)) + commit(file);
}

function measure(repository) {
  const cwd = mkdtempSync(join(tmpdir(), 'plant-'));
  const run = (program, args, input) =>
    execFileSync(program, args, { cwd, input, encoding: 'utf8', maxBuffer: 2 ** 30 });
  try {
    execFileSync('git', ['clone', '--quiet', '--shared', repository, cwd]);
    const plants = plantsIn(cwd, run('git', ['ls-files', '-z']).split('\0').filter(Boolean));
    const start = `reset refs/heads/planted\nfrom ${run('git', ['rev-parse', 'HEAD'])}\n`;
    run('git', ['fast-import', '--quiet'], start + plants.map(commitsFor).join(''));
    const audit = run(process.execPath, [
      CLI,
      'audit',
      '--last',
      `${2 * plants.length}`,
      '--format',
      'json',
      'planted',
    ]);
    const commits = JSON.parse(audit).commits.reverse();
    return plants.map((plant, at) => ({ ...plant, repository, stopped: /fail|review/.test(commits[2 * at].verdict) }));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const results = process.argv.slice(2).flatMap(measure);
for (const { repository, path, file, start, kind } of results.filter(({ stopped }) => !stopped))
  console.log(`missed: ${kind} in ${basename(repository)} ${path}:${file.slice(0, start).split('\n').length}`);
for (const kind of [...Object.keys(KINDS), 'all']) {
  const own = results.filter((result) => kind === 'all' || result.kind === kind);
  console.log(`${kind}: ${own.filter(({ stopped }) => stopped).length} of ${own.length} stopped`);
}
