// The two file names that OKF gives a structure of their own.
import type { Problem } from '../../model/problem.ts';
import { inFolder } from '../bundles.ts';
import { headingsIn, MOST_A_PAGE, outsideCode } from '../parsing/markdown.ts';
import { lineInBody, type Page } from '../parsing/record.ts';
import { parseTime } from '../parsing/time.ts';

function indexProblems({ path, bundle, fields, body }: Page): Problem[] {
  const problems: Problem[] = [];
  const isRoot = path === inFolder(bundle, 'index.md');
  if (fields && (!isRoot || Object.keys(fields).some((key) => key !== 'okf_version'))) {
    const message = "An index.md has no frontmatter, except `okf_version` at the bundle's root.";
    problems.push({ line: 1, message, remedy: 'Remove it. If the file is a record, give it another name.' });
  }
  if (body.trim() !== '' && headingsIn(body, '1,6').length === 0 && !/^(=+|-+) *$/m.test(body)) {
    problems.push({ line: 1, message: 'The index has no heading.', remedy: 'Put its entries below a `# Heading`.' });
  }
  return problems;
}

function logProblems(page: Page): Problem[] {
  const problems: Problem[] = [];
  let later: string | undefined;
  for (const { text, offset } of outsideCode(page.body, headingsIn(page.body, '2'))) {
    if (problems.length >= MOST_A_PAGE) break;
    const day = text.split(' #')[0]?.trim() ?? '';
    const complain = (message: string, remedy: string): number =>
      problems.push({ line: lineInBody(page, offset), message, remedy });
    if (!/^\d{4}-\d\d-\d\d$/.test(day) || parseTime(day) === undefined) {
      complain(`The heading "${day}" is not a date.`, 'In a log.md, write each `##` heading as 2026-01-31.');
      continue;
    }
    if (later !== undefined && day > later) complain(`${day} comes after ${later}.`, 'Put the newest day first.');
    later = day;
  }
  return problems;
}

export function reservedProblems(page: Page): Problem[] {
  return page.path.endsWith('index.md') ? indexProblems(page) : logProblems(page);
}
