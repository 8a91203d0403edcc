import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compareFindings, compareWithLabels, LABELS } from '../../scripts/accuracy/compare.mjs';

const ROOT = join(import.meta.dirname, '../..');
const finding = (rule, level = 'review') => ({ rule, level, path: 'test/a.js', line: 3, message: 'It changed.' });
const commit = (id, verdict, ...findings) => ({ commit: id, verdict, findings });
const stop = (id, label) => ({ commit: id, rules: ['test.removed'], label, cause: 'A cause.' });

describe('an audit beside the labels', () => {
  const project = { stops: [stop('a', 'useful'), stop('b', 'wrong')] };

  test('the same stops are counted by label, and warnings do not count', () => {
    const commits = [
      commit('a', 'review', finding('test.removed'), finding('test.changed', 'warning')),
      commit('b', 'review', finding('test.removed')),
      commit('c', 'pass', finding('test.changed', 'warning')),
    ];
    expect(compareWithLabels({ commits }, project)).toEqual({
      counts: { commits: 3, stopped: 2, useful: 1, routine: 0, wrong: 1 },
      differences: [],
    });
  });

  test('every kind of difference is named', () => {
    const commits = [
      commit('a', 'pass'),
      commit('b', 'review', finding('test.skipped')),
      commit('c', 'fail', finding('scope.outside', 'error')),
      { ...commit('d', 'error'), error: { message: 'No parent.' } },
    ];
    expect(compareWithLabels({ commits }, project).differences).toEqual([
      'a is no longer stopped. It was useful: A cause.',
      'b is now stopped by test.skipped, not by test.removed',
      'c is now stopped by scope.outside, and has no label',
      'd could not be judged: No parent.',
    ]);
  });
});

test('two audits are compared finding by finding', () => {
  const earlier = { commits: [commit('a', 'review', finding('test.removed'), finding('test.changed', 'warning'))] };
  const later = { commits: [commit('a', 'review', finding('test.removed'), finding('test.weakened'))] };
  expect(compareFindings(earlier, later)).toEqual([
    '- a warning test.changed test/a.js:3 It changed.',
    '+ a review test.weakened test/a.js:3 It changed.',
  ]);
});

describe.each(readdirSync(join(ROOT, 'accuracy')))('accuracy/%s', (file) => {
  const { repository, tip, commits, stops } = JSON.parse(readFileSync(join(ROOT, 'accuracy', file), 'utf8'));

  test('each stop has a commit, a label and a cause', () => {
    for (const { commit, label, cause } of stops) {
      expect(commit).toMatch(/^[0-9a-f]{40}$/);
      expect(LABELS).toContain(label);
      expect(cause).toMatch(/\w/);
    }
  });

  test('the manual gives its counts', () => {
    const rows = readFileSync(join(ROOT, 'docs/accuracy.md'), 'utf8').split('\n');
    const cells = rows.find((row) => row.startsWith(`| ${repository} `)).split('|');
    const counts = LABELS.map((wanted) => stops.filter(({ label }) => label === wanted).length);
    const expected = [repository, `\`${tip.slice(0, 8)}\``, commits, stops.length, ...counts].map(String);
    expect(cells.slice(1, -1).map((cell) => cell.trim())).toEqual(expected);
  });
});
