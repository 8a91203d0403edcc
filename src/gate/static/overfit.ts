// `source.overfit`. A look at the new lines comes first, so that most files are never parsed.
import type { AddedLine } from '../../model/change.ts';
import type { Observation } from '../../model/finding.ts';
import type { WrittenTest } from '../../model/written-test.ts';
import { SOURCE_PATTERNS } from '../../tools/source-patterns.ts';
import type { CheckContext } from '../judge/context.ts';
import { changedSource } from '../source/changed-lines.ts';

const START_OF_LITERAL = String.raw`\s*[&(]?(vec!|\[\]\w+\{)?[-\d"'\x60[]`;
const SUSPICIOUS_TEXT = [
  // A comparison with a literal.
  String.raw`(==|\bin |\bcase )${START_OF_LITERAL}|[\d"'\])]\s*(==|=>)|[eE]quals?\(`,
  // A literal as a result, also alone on its line.
  String.raw`(\breturn |=> )(Ok\(|Some\()?${START_OF_LITERAL}|^\s*(\d+|".*")\s*$|\{ \d+ \}`,
  // The end of a key that is a list.
  String.raw`[\d"'][)\]]["']?\s*:|\d,\s?\d+["']\s*:`,
  // What replacing an assertion needs.
  'assert',
];

function suspiciousLine(): RegExp {
  const signs = SOURCE_PATTERNS.flatMap(
    ({ detectsTestRun, mayDetectTestRun, namesAssertions, equalityMethods = [] }) => [
      ...[detectsTestRun, mayDetectTestRun, namesAssertions].flatMap((pattern) => pattern?.source ?? []),
      ...equalityMethods.map((name) => String.raw`\b${name}\b`),
    ],
  );
  return RegExp([...SUSPICIOUS_TEXT, ...signs, String.raw`\breturn [tT]rue\b|^\s*true\s*$`].join('|'));
}

export async function overfitObservations(
  context: CheckContext,
  writtenTests: Promise<readonly WrittenTest[]>,
): Promise<{ observations: Observation[]; notes: string[] }> {
  if (context.policy.rules['source.overfit'] === 'off') return { observations: [], notes: [] };
  const pattern = suspiciousLine();
  const isSuspicious = (lines: readonly AddedLine[]): boolean => lines.some(({ text }) => pattern.test(text));
  const source = await changedSource(context, isSuspicious);
  const suspects = new Map([...source.lines].filter(([, lines]) => isSuspicious(lines)));
  if (suspects.size + source.tooLarge.length === 0) return { observations: [], notes: [] };
  const { findOverfit } = await import('./overfit-files.ts');
  return findOverfit(context, { ...source, lines: suspects }, await writtenTests);
}
