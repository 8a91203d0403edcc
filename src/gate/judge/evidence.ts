// Puts together what was shown about the work: the part of the report, and the findings on new tests.
import type { EvidenceReport, TestEvidence } from '../../model/evidence.ts';
import type { Observation } from '../../model/finding.ts';
import type { WrittenTest } from '../../model/written-test.ts';
import { nameOfTest, testsVacuous } from '../../rules/vacuous.ts';
import type { ShownWork } from '../proof/show-work.ts';

/** A report lists this many tests. Its counts are of all. */
const LISTED_TESTS = 200;

export const NOTHING_SHOWN: ShownWork = { proofs: [], unrun: [], observations: [], notes: [] };

/** A test without assertions that fails on the old code does check something: that the code gets through. */
export function vacuousObservations(written: readonly WrittenTest[], { proofs, unrun }: ShownWork): Observation[] {
  const failing = new Set(proofs.flatMap((proof) => proof.failing.map((test) => test.written)));
  const flawed = written.flatMap((test) => (test.flaw && !failing.has(test) ? { test, reason: test.flaw } : []));
  return testsVacuous([...flawed, ...unrun.filter(({ test }) => !test.flaw)]);
}

/** Undefined if there is nothing to say: no test was added, and nothing was tried. */
export function evidenceReport(
  written: readonly WrittenTest[],
  { proofs, lines }: ShownWork,
): EvidenceReport | undefined {
  const failing = new Map<string, TestEvidence>();
  for (const { task, failing: tests } of proofs) {
    for (const { written: test, path, line, name, kind } of tests) {
      const key = `${path} ${name}`;
      const tasks = [...(failing.get(key)?.tasks ?? []), ...(task ? [task.id] : [])];
      failing.set(key, { path, line, name, kind, added: test?.isNew ?? false, failsWithoutChange: true, tasks });
    }
  }
  const tried = new Set(proofs.flatMap((proof) => proof.tried));
  const added = written.filter(({ isNew }) => isNew);
  const others = added
    .filter((test) => !failing.has(`${test.path} ${nameOfTest(test)}`))
    .map((test): TestEvidence => {
      const failsWithoutChange = tried.has(test) ? false : undefined;
      return {
        path: test.path,
        line: test.line,
        name: nameOfTest(test),
        kind: 'test',
        added: true,
        failsWithoutChange,
        tasks: [],
      };
    });
  if (added.length + proofs.length === 0 && !lines) return undefined;
  // A command without per-test results says nothing about the tests that were added.
  const isAboutTests = ({ shortfall }: ShownWork['proofs'][number]): boolean =>
    shortfall !== undefined && (shortfall.kind !== 'command-passes' || added.length === 0);
  const wasTried = failing.size + tried.size > 0 || proofs.some(isAboutTests);
  return {
    added: added.length,
    failingWithoutChange: wasTried ? failing.size : undefined,
    tests: [...failing.values(), ...others].slice(0, LISTED_TESTS),
    lines,
  };
}
