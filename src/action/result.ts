// The `result` output: the report that the job which ran the change's code hands to the job which confirms it.
import validate from '../../schemas/report.json?validator';
import { GateError } from '../model/error.ts';
import type { Finding } from '../model/finding.ts';
import { makeReport, type Report } from '../model/report.ts';
import { count, titleOfGoal } from '../model/text.ts';
import { bytesOf } from '../report/markdown-text.ts';
import { needsFullCheck } from '../rules/codes.ts';

/** The result is passed in an environment variable, which Linux limits to 128 KiB. */
const MAX_BYTES = 100_000;
const MAX_ITEMS = 512;
/** The comment names only the first few tests of the evidence. */
const MAX_TESTS = 10;

const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"(:)?/g;
const PLAIN_CHARACTER = /[\w .,:;/`'()-]/;

/** The runner hides secrets in logs and summaries, but not in a comment. */
export function withoutOutput(report: Report): Report {
  const strip = <T extends Finding>(finding: T): T => ({ ...finding, output: undefined });
  const { findings, approved, waived, excused } = report;
  return {
    ...report,
    findings: findings.map(strip),
    approved: approved.map(strip),
    waived: waived.map(strip),
    excused: excused.map(strip),
  };
}

/**
 * Keeps the findings of commands first, since the other job finds the static ones again. If some of those do not fit
 * either, one more finding stands for them, with the level of the most severe.
 */
function limitFindings(findings: readonly Finding[], limit: number): Finding[] {
  const fromCommands = findings.filter(needsFullCheck);
  const staticFindings = findings.filter((finding) => !needsFullCheck(finding));
  const kept = [...fromCommands, ...staticFindings].slice(0, limit);
  const firstDropped = fromCommands[limit];
  if (!firstDropped) return kept;
  const message = `${count(fromCommands.length - limit, 'more finding')} did not fit here.`;
  const remedy = 'The summary of the job that ran the commands lists them.';
  return [...kept, { rule: firstDropped.rule, level: firstDropped.level, message, remedy }];
}

function limitLists(report: Report, limit: number): Report {
  const { contracts, tasks, commands, notes, evidence } = report;
  const excused = report.excused.filter(needsFullCheck);
  const isCut = [contracts, tasks, commands, notes, excused].some((list) => list.length > limit);
  const note = `Lists are cut to ${limit} items here. The summary of the job that ran the commands has them whole.`;
  return {
    ...report,
    evidence: evidence && { ...evidence, tests: evidence.tests.slice(0, Math.min(limit, MAX_TESTS)) },
    // The other job reads the contracts itself.
    contracts: contracts.slice(0, limit).map(({ name, trust, goal }) => ({ name, trust, goal: titleOfGoal(goal) })),
    tasks: tasks.slice(0, limit),
    commands: commands.slice(0, limit),
    notes: isCut ? [...notes.slice(0, limit), note] : notes,
    findings: limitFindings(report.findings, limit),
    approved: report.approved.filter(needsFullCheck).slice(0, limit),
    waived: report.waived.filter(needsFullCheck).slice(0, limit),
    excused: excused.slice(0, limit),
  };
}

/**
 * The runner drops a job's output if it holds a secret, or text that looks like one, such as "Bearer token" in a test's
 * title. So every fourth character of each string, and each sign such as `=`, is written as an escape. That is still JSON, which an
 * earlier release can read: the job that confirms runs the default branch's version of the Action.
 */
function encoded(report: Report): string {
  const escapeOf = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const encodedString = (literal: string): string => {
    const units = (JSON.parse(literal) as string).split('');
    const written = units.map((unit, index) =>
      index % 4 === 3 || !PLAIN_CHARACTER.test(unit) ? escapeOf(unit) : unit,
    );
    return `"${written.join('')}"`;
  };
  return JSON.stringify(report).replace(JSON_STRING, (literal, isKey) => (isKey ? literal : encodedString(literal)));
}

export function resultOf(fullReport: Report): string {
  const report = withoutOutput(fullReport);
  for (let limit = MAX_ITEMS; ; limit = Math.floor(limit / 2)) {
    const text = encoded(limitLists(report, limit));
    if (limit === 0 || bytesOf(text) <= MAX_BYTES) return text;
  }
}

/** The text is validated, since it comes from a job that ran the pull request's code. */
export function parseResult(text = ''): Report {
  try {
    const data: unknown = JSON.parse(text);
    if (validate(data)) return makeReport(data as Report);
  } catch {
    // The error below covers this case too.
  }
  throw new GateError(
    'The job that runs the commands gave no result. Its log says why: a step before the gate failed, ' +
      'the job was stopped, or GitHub withheld the result because it holds the text of a secret.',
  );
}
