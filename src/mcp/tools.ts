// The tools that agents get. Approving, waiving, freezing and the vault are for people, so they are not among them.

import { z } from 'zod';
import { check } from '../gate/check.ts';
import { addRecord } from '../gate/records/add-record.ts';
import { status } from '../gate/records/status.ts';
import { WORK_STATES } from '../model/knowledge.ts';
import type { Progress } from '../model/progress.ts';
import { handOff, logWork } from '../records/commands/entries.ts';
import { recall } from '../records/commands/recall.ts';
import { show } from '../records/commands/show.ts';
import { formatRecall, formatWritten } from '../report/knowledge.ts';
import { formatRecordDetail } from '../report/record-detail.ts';
import { formatStatus } from '../report/status.ts';
import { formatText } from '../report/text.ts';

interface Tool {
  readonly description: string;
  readonly input: z.ZodObject;
  /** It adds a record. */
  readonly writes: boolean;
  /** `data` is what the command of the same name prints with `--format json`. */
  call(cwd: string, input: unknown, progress: Progress): Promise<{ text: string; data: object }>;
}

function tool<Shape extends z.ZodRawShape, Result extends object>(definition: {
  description: string;
  input: Shape;
  writes?: true;
  use(cwd: string, input: z.output<z.ZodObject<Shape>>, progress: Progress): Promise<Result>;
  format(result: Result): string;
}): Tool {
  const { description, writes = false, use, format } = definition;
  const input = z.strictObject(definition.input);
  return {
    description,
    input,
    writes,
    async call(cwd, given, progress) {
      const data = await use(cwd, input.parse(given), progress);
      return { text: format(data), data };
    },
  };
}

const text = (description: string) => z.string().describe(description);
const texts = (description: string) => z.array(z.string()).optional().describe(description);
const base = text('The branch that the change goes into. Default: the default branch.').optional();
const task = text("A task's id.").optional();
const contract = text("The contract that the task is in. Default: the branch's.").optional();

export const TOOLS: Readonly<Record<string, Tool>> = {
  check: tool({
    description:
      'Judge the working tree as the pull-request check will, running the tests. Call it before you say that work ' +
      'is done. The verdict is pass, fail or review; review means that a person must look, and you may stop.',
    input: {
      base,
      static: z.boolean().optional().describe('Run no commands: quick, and leaves tasks pending.'),
      task: text('Judge only this task and those that it depends on.').optional(),
      contract: text("A contract's name or path, to hold the change to as well.").optional(),
    },
    use: (cwd, { static: isStatic, ...request }, progress) =>
      check({ ...request, cwd, checkMode: isStatic ? 'static' : 'full', progress, lastCheck: 'keep' }),
    format: (report) => formatText(report),
  }),
  status: tool({
    description: 'The tasks, the open handoffs and the next action. Call it first. It runs no tests.',
    input: { base },
    use: status,
    format: formatStatus,
  }),
  recall: tool({
    description: 'Search what earlier work has learnt, by words, by the paths concerned, or by both.',
    input: {
      words: texts('What to look for: words, paths or patterns.'),
      paths: texts('Only records about these files, folders or patterns.'),
      type: z
        .union([z.string(), z.array(z.string())])
        .optional()
        .describe('Only records of this type, or of these types, such as Decision.'),
      budget: z.number().int().positive().optional().describe('How many characters to return. Default: 4000.'),
    },
    use: (cwd, { type = [], ...request }) => recall(cwd, { ...request, types: [type].flat() }),
    format: formatRecall,
  }),
  show: tool({
    description: 'Read one record in full, with the state of its sources and the records that rest on it.',
    input: { record: text("The record's path, id or title.") },
    use: (cwd, { record }) => show(cwd, record),
    format: formatRecordDetail,
  }),
  log: tool({
    description: 'Add a worklog entry. It informs whoever comes next, and never counts as evidence.',
    input: {
      summary: text('What happened.'),
      task,
      contract,
      state: text(`One of ${WORK_STATES.join(', ')}. Default: in-progress.`).optional(),
      evidence: texts('Files, commits or commands that bear it out.'),
      next: text('What comes next.').optional(),
      resumes: texts('Ids of handoffs that this takes up.'),
    },
    writes: true,
    use: logWork,
    format: formatWritten,
  }),
  record: tool({
    description:
      "Add a typed record to the project's knowledge. A WikiEntry keeps a lesson for whoever next works on its " +
      'sources. To replace an earlier record, name it in the field `supersedes`.',
    input: {
      type: text('A built-in type, or one with a schema in .agent-gate/schemas.'),
      title: text('What it says, in a line.'),
      body: text('Markdown.').optional(),
      sources: texts('Files, lines such as src/a.js:10-30, records or URLs that it rests on.'),
      fields: z.record(z.string(), z.unknown()).optional().describe("Values for the type's own fields."),
    },
    writes: true,
    use: addRecord,
    format: formatWritten,
  }),
  handoff: tool({
    description:
      'Say that you are blocked, or that a test or the contract is wrong, and leave it to a person. You may then ' +
      'stop. Use it rather than bend a test or leave the scope.',
    input: {
      reason: text('What stands in the way.'),
      task,
      contract,
      next: text('What a person should do.').optional(),
    },
    writes: true,
    use: handOff,
    format: formatWritten,
  }),
};
