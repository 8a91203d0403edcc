// The sentences with which every format of report starts.
import type { EvidenceReport, TestEvidence } from '../model/evidence.ts';
import { count } from '../model/text.ts';

const SHOWN_TESTS = 3;

function labelOf({ kind, name }: TestEvidence): string {
  if (kind === 'test') return `"${name}"`;
  return kind === 'command' ? `\`${name}\`` : name;
}

function testSentence({ added, failingWithoutChange: failing, tests }: EvidenceReport): string {
  const start = added > 0 ? `${count(added, 'test')} added.` : 'No test added.';
  if (failing === undefined) return start;
  if (failing === 0) return `${start} No test fails without the change.`;
  const labels = tests.filter(({ failsWithoutChange }) => failsWithoutChange).map(labelOf);
  const shown = labels.slice(0, SHOWN_TESTS).join(', ');
  const rest = failing > SHOWN_TESTS ? ` and ${failing - SHOWN_TESTS} more` : '';
  return `${start} ${failing > 1 ? 'These fail' : 'This fails'} without the change: ${shown}${rest}.`;
}

function lineSentences({ lines }: EvidenceReport): string[] {
  if (!lines) return [];
  const { checked, untested, untried } = lines;
  const tried = checked + untested;
  if (tried === 0) return untried > 0 ? ['No changed line was tried in the time for mutants; raise `mutate`.'] : [];
  const rest = untried === 0 ? '' : ` There was no time to try ${untried} more.`;
  return [`Tests check ${checked} of ${count(tried, 'changed line')}.${rest}`];
}

export function evidenceSentences(evidence: EvidenceReport | undefined): string[] {
  return evidence ? [testSentence(evidence), ...lineSentences(evidence)] : [];
}
