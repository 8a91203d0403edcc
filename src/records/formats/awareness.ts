// Reads a daily worklog of the awareness framework.
import { UNASSIGNED, WORK_STATES } from '../../model/knowledge.ts';
import type { Parsed, Problem } from '../../model/problem.ts';
import { keywordOf } from '../parsing/record.ts';
import { parseTime } from '../parsing/time.ts';
import { PLACEHOLDER } from '../worklog/score.ts';
import type { Draft } from '../writing/draft.ts';

interface Section {
  readonly line: number;
  readonly heading: string;
  readonly lines: string[];
}

const DATE = /\d{4}-\d\d-\d\d/;
const ENTRY = /^#{2,3} +([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))? +[-–—] +(?:(\S+) +[-–—] +)?(.+)/;
const BULLET = /^[-*] +\**(State|Evidence|Next|Jira)\**:\**(.*)/i;

function sectionsOf(text: string): Section[] {
  const sections: Section[] = [];
  let fenced = false;
  for (const [index, line] of text.replaceAll('\u00a0', ' ').split('\n').entries()) {
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    if (!fenced && /^#{1,3} /.test(line)) sections.push({ line: index + 1, heading: line.trim(), lines: [] });
    else sections.at(-1)?.lines.push(line);
  }
  return sections;
}

/** The bullets that become fields, each with what is nested below it, and all other lines. */
function bulletsOf(lines: readonly string[]): { values: Map<string, string[]>; rest: string } {
  const values = new Map<string, string[]>();
  const rest: string[] = [];
  let open: string[] | undefined;
  for (const line of lines) {
    const [, name, value = line.replace(/^\s+[-*] /, '')] = BULLET.exec(line) ?? [];
    if (name) {
      open = values.get(name.toLowerCase()) ?? [];
      values.set(name.toLowerCase(), open);
    } else if (/^\S/.test(line)) open = undefined;
    if (!open) rest.push(line);
    else if (value.trim() !== '' && !PLACEHOLDER.test(value.trim())) open.push(value.trim());
  }
  return { values, rest: rest.join('\n').trim() };
}

/** `position` becomes the milliseconds, which keeps the entries of one minute in order. */
function draftOf({ line, heading, lines }: Section, day: string, position: number): Draft | Problem {
  const [, hour, minute, second = '00', named, title] = ENTRY.exec(heading) ?? [];
  if (!hour || !title) {
    return {
      line,
      message: "This heading is not an entry's.",
      remedy: 'Write it as `### 14:05 - TASK-1 - What happened`.',
    };
  }
  const { values, rest } = bulletsOf(lines);
  const state = keywordOf(values.get('state')?.[0]) ?? 'in-progress';
  if (!WORK_STATES.some((known) => known === state)) {
    return { line, message: `"${state}" is not a state.`, remedy: `Use one of ${WORK_STATES.join(', ')}.` };
  }
  // The times have no zone: they are those of the machine that kept the log.
  const at = new Date(`${day}T${hour.padStart(2, '0')}:${minute}:${second}`);
  at.setMilliseconds(position % 1000);
  const task = [named, values.get('jira')?.[0]].find((id) => id && id !== UNASSIGNED) ?? UNASSIGNED;
  const [evidence = [], next] = [values.get('evidence'), values.get('next')?.join(' ')];
  const fields = {
    task,
    state,
    timestamp: at.toISOString(),
    evidence: evidence.length > 0 ? evidence : undefined,
    next: next || undefined,
  };
  return { type: 'Worklog', title, body: rest, fields, at };
}

/** `skipped` are the lines of headings whose text belongs to no entry. */
export function parseAwareness(name: string, text: string): Parsed<{ drafts: Draft[]; skipped: number[] }> {
  const sections = sectionsOf(text);
  const [drafts, skipped, problems]: [Draft[], number[], Problem[]] = [[], [], []];
  let day = DATE.exec(name)?.[0];
  for (const section of sections) {
    const { line, heading, lines } = section;
    if (heading.startsWith('# ')) day = DATE.exec(heading)?.[0] ?? day;
    if (!/^(### |## +\d\d?:)/.test(heading)) {
      if (lines.some((one) => /^[-*] /.test(one) && !PLACEHOLDER.test(one.slice(2).trim()))) skipped.push(line);
      continue;
    }
    if (day === undefined || parseTime(day) === undefined) {
      const remedy = 'Start the file with `# Daily Worklog - 2026-01-31`.';
      return { problems: [{ line: 1, message: 'Neither the title nor the name holds a date.', remedy }] };
    }
    const draft = draftOf(section, day, drafts.length);
    if ('type' in draft) drafts.push(draft);
    else problems.push(draft);
  }
  if (drafts.length + problems.length === 0 && !/^# +Daily Worklog/im.test(text)) {
    problems.push({
      line: 1,
      message: 'This is not an awareness worklog.',
      remedy: 'Give a UTF-8 file from its worklog/ folder.',
    });
  }
  return problems.length > 0 ? { problems } : { value: { drafts, skipped } };
}
