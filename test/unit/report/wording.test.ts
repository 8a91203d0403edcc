import { expect, test } from 'vitest';
import { HAND_OFF } from '../../../src/model/finding.ts';
import { makeReport } from '../../../src/model/report.ts';
import { trustLabel } from '../../../src/report/approval.ts';
import { evidenceSentences } from '../../../src/report/evidence.ts';
import { findingFor } from '../../../src/report/reader.ts';
import { formatText } from '../../../src/report/text.ts';
import { tasksBlocked } from '../../../src/rules/handoffs.ts';

const finding = (rule, level, more) => ({ rule, level, message: 'It is so.', remedy: 'Undo it.', ...more });
const reportOf = (findings) => makeReport({ verdict: 'pass', next: '', findings });

test.each([
  [0, 0, 2, 'No changed line was tried in the time for mutants; raise `mutate`.'],
  [3, 1, 5, 'Tests check 3 of 4 changed lines. There was no time to try 5 more.'],
  [3, 1, 0, 'Tests check 3 of 4 changed lines.'],
  [0, 0, 0, undefined],
])('%i checked, %i untested and %i untried lines read: %s', (checked, untested, untried, sentence) => {
  expect(evidenceSentences({ added: 0, tests: [], lines: { checked, untested, untried } })[1]).toBe(sentence);
});

test.each(['person', 'unknown'])('the reader %s is not sent to a person about a warning', (reader) => {
  const warning = finding('test.changed', 'warning', { remedy: `If it has to change, ${HAND_OFF}.` });
  expect(findingFor(reader, warning).remedy).toBe('If it has to change, go on: a warning stops nothing.');
});

test("many of the gate's files are one block, which names them all and keeps what is said of each", () => {
  const added = Array.from({ length: 20 }, (_, index) =>
    finding('gate.modified', 'review', { path: `file-${index}`, message: 'This file was added.' }),
  );
  const deleted = finding('gate.modified', 'review', { path: 'hook', message: 'This file was deleted.' });
  const text = formatText(reportOf([...added, deleted]));
  expect(text.match(/gate\.modified.*/g)).toEqual(['gate.modified  21 files']);
  expect(text).toContain('  Each of these files was added.\n    - file-0\n');
  expect(text).toContain('    - file-19\n  This file was deleted.\n    - hook\n  Undo it.\n');
});

test.each([
  [[], [], ''],
  [[], [finding('scope.outside', 'error')], ''],
  [['test/**'], [], ''],
  [['test/**'], [finding('test.changed', 'warning')], ' (not approved)'],
  [[], [finding('contract.unapproved', 'error')], ' (not approved)'],
  [[], [finding('gate.modified', 'review')], ' (not approved)'],
])('a contract that may update %j, with the findings %j, is labelled %j', (mayUpdate, findings, label) => {
  expect(trustLabel({ trust: 'branch', terms: { mayChange: [], mayUpdate } }, reportOf(findings))).toBe(label);
});

test.each([
  [[{}], ''],
  [[{}, { task: 'T2' }], ' --task T1'],
  [[{}, {}], ' --resumes first'],
  [[{ branch: 'other' }], ' --resumes first'],
  [[{ contract: 'other' }], ' --resumes first'],
])('the first of the handoffs %j is closed with the flags %j', (handoffs, flags) => {
  const common = { id: 'first', path: '.agent-gate/knowledge/a.md', task: 'T1', branch: 'work' };
  const entries = handoffs.map((handoff) => ({ ...common, ...handoff }));
  expect(tasksBlocked(entries, [], 'work')[0].remedy).toContain(`\`agent-gate log "what was decided"${flags}\``);
});
