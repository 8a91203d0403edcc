// Reads `/agent-gate approve CODE…` from the text of a comment.
import { APPROVE_COMMAND } from '../model/approval.ts';
import { COMMENT_MARKER } from './publish.ts';

/** The command at the start of a line, followed by one or more codes. */
const COMMAND_WITH_CODES = RegExp(`^${APPROVE_COMMAND}((?:[\\s,]+[0-9a-f]{32}\\b)+)`, 'gm');
const CODE = /[0-9a-f]{32}/g;
/** Takes the place of inline code, a link or other markup, so that the text around it is not joined. */
const MARKUP_PLACEHOLDER = '\0';

/** The gate's own comment shows the command too, and does not count. */
export function mentionsCommand(body: string | undefined): boolean {
  if (body === undefined || body.includes(COMMENT_MARKER)) return false;
  return body.toLowerCase().includes(APPROVE_COMMAND);
}

/** The plain text of the top-level paragraphs, which leaves out quotations, lists and code. */
async function plainParagraphs(markdown: string): Promise<string> {
  const { fromMarkdown } = await import('mdast-util-from-markdown');
  const paragraphs: string[] = [];
  for (const block of fromMarkdown(markdown).children) {
    if (block.type !== 'paragraph') continue;
    const parts = block.children.map((part) => {
      if (part.type === 'text') return part.value;
      return part.type === 'break' ? '\n' : MARKUP_PLACEHOLDER;
    });
    paragraphs.push(parts.join(''));
  }
  return paragraphs.join('\n');
}

/** The codes that a comment approves. A person who quotes the command, or shows it as code, approves nothing. */
export async function codesIn(body: string): Promise<string[]> {
  const text = (await plainParagraphs(body)).toLowerCase();
  return [...text.matchAll(COMMAND_WITH_CODES)].flatMap(([, codes = '']) => codes.match(CODE) ?? []);
}
