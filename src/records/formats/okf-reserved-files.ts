// Checks `index.md` and `log.md`, the two files whose structure the Open Knowledge Format (OKF) prescribes.
import type { Problem } from '../../model/problem.ts';
import { inFolder } from '../bundles.ts';
import { findHeadings, isTooComplex } from '../parsing/markdown.ts';
import { lineInBody, type Page } from '../parsing/record.ts';
import { parseTime } from '../parsing/time.ts';
import { MAX_PROBLEMS_PER_PAGE } from '../validation/problem.ts';

const DATE = /^\d{4}-\d\d-\d\d$/;

function hasForbiddenFrontmatter({ path, bundle, fields }: Page): boolean {
  if (!fields) return false;
  const isAtBundleRoot = path === inFolder(bundle, 'index.md');
  return !isAtBundleRoot || Object.keys(fields).some((key) => key !== 'okf_version');
}

async function lacksHeading(body: string): Promise<boolean> {
  const text = body.trim();
  if (text === '' || text.startsWith('# ') || isTooComplex(body)) return false;
  const headings = await findHeadings(body);
  return headings.length === 0;
}

async function indexProblems(page: Page): Promise<Problem[]> {
  const problems: Problem[] = [];
  if (hasForbiddenFrontmatter(page)) {
    const message = "An index.md has no frontmatter, except `okf_version` at the bundle's root.";
    problems.push({ line: 1, message, remedy: 'Remove it. If the file is a record, give it another name.' });
  }
  if (await lacksHeading(page.body)) {
    problems.push({ line: 1, message: 'The index has no heading.', remedy: 'Put its entries below a `# Heading`.' });
  }
  return problems;
}

/** Each `##` heading of a log is a day, and the newest comes first. */
async function logProblems(page: Page): Promise<Problem[]> {
  if (!page.body.includes('##')) return [];
  const problems: Problem[] = [];
  let previousDay: string | undefined;
  for (const { text, offset, depth, isUnderlined } of await findHeadings(page.body)) {
    if (problems.length >= MAX_PROBLEMS_PER_PAGE) break;
    if (depth !== 2 || isUnderlined) continue;
    const day = text.split(' #')[0]?.trim() ?? '';
    const report = (message: string, remedy: string): void => {
      problems.push({ line: lineInBody(page, offset), message, remedy });
    };
    if (!DATE.test(day) || parseTime(day) === undefined) {
      report(`The heading "${day}" is not a date.`, 'In a log.md, write each `##` heading as 2026-01-31.');
      continue;
    }
    if (previousDay !== undefined && day > previousDay) {
      report(`${day} comes after ${previousDay}.`, 'Put the newest day first.');
    }
    previousDay = day;
  }
  return problems;
}

export function reservedFileProblems(page: Page): Promise<Problem[]> {
  return page.path.endsWith('index.md') ? indexProblems(page) : logProblems(page);
}
