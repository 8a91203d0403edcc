// Reads `/agent-gate approve CODE…` and `/agent-gate waive CODE REASON` from the text of a comment.
import { APPROVE_COMMAND, COMMENT_COMMANDS, MAX_REASON_CHARACTERS, WAIVE_COMMAND } from '../model/approval.ts';
import { COMMENT_MARKER } from './publish.ts';

/** The command at the start of a line, followed by one or more codes. */
const COMMAND_WITH_CODES = RegExp(`^${APPROVE_COMMAND}((?:[\\s,]+[0-9a-f]{32}\\b)+)`, 'gim');
const WAIVER_WITH_CODE = RegExp(`^${WAIVE_COMMAND}\\s+([0-9a-f]{32})\\b[\\s:,]*`, 'i');
const BEFORE_COMMAND = /^(?=\/agent-gate )/im;
const CODE = /[0-9a-f]{32}/g;
/** Stands in front of inline code, a link or other markup, so that no command starts there or goes on there. */
const MARKUP_MARK = '\0';

export interface CommentCommands {
  readonly approves: readonly string[];
  readonly waives: readonly { readonly code: string; readonly reason: string }[];
  /** Why a command in the comment does not count. */
  readonly problem?: string;
}

/** The gate's own comment shows the commands too, and does not count. */
export function mentionsCommand(body: string | undefined): boolean {
  if (body === undefined || body.includes(COMMENT_MARKER)) return false;
  return COMMENT_COMMANDS.some((command) => body.toLowerCase().includes(command));
}

/** The text of the top-level paragraphs, which leaves out quotations, lists and blocks of code. */
async function plainParagraphs(markdown: string): Promise<string> {
  const { fromMarkdown } = await import('mdast-util-from-markdown');
  const paragraphs: string[] = [];
  for (const block of fromMarkdown(markdown).children) {
    if (block.type !== 'paragraph') continue;
    const parts = block.children.map((part) => {
      if (part.type === 'text') return part.value;
      if (part.type === 'break') return '\n';
      return MARKUP_MARK + markdown.slice(part.position?.start.offset, part.position?.end.offset).replace(/\s+/g, ' ');
    });
    paragraphs.push(parts.join(''));
  }
  return paragraphs.join('\n');
}

function waiversIn(text: string): CommentCommands['waives'] {
  return text.split(BEFORE_COMMAND).flatMap((part) => {
    const [start, code] = WAIVER_WITH_CODE.exec(part) ?? [];
    if (!start || !code) return [];
    const reason = part.slice(start.length).replaceAll(MARKUP_MARK, '').replace(/\s+/g, ' ').trim();
    return { code: code.toLowerCase(), reason };
  });
}

/** A person who quotes a command, or shows it as code, approves nothing. */
export async function commandsIn(body: string): Promise<CommentCommands> {
  const text = await plainParagraphs(body);
  const approves = [...text.matchAll(COMMAND_WITH_CODES)].flatMap(
    ([, codes = '']) => codes.toLowerCase().match(CODE) ?? [],
  );
  const waivers = waiversIn(text);
  // `REASON` is the word that the report shows in its place.
  const waives = waivers.filter(
    ({ reason }) => reason && reason !== 'REASON' && reason.length <= MAX_REASON_CHARACTERS,
  );
  if (waives.length < waivers.length)
    return {
      approves,
      waives,
      problem: `a waiver needs a reason of 1 to ${MAX_REASON_CHARACTERS} characters after its code`,
    };
  const hasNone = approves.length + waives.length === 0;
  return { approves, waives, problem: hasNone ? 'no line of it starts with the command and a whole code' : undefined };
}
