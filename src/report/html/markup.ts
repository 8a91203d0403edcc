/** Text that is already HTML. Anything else that goes into `html` is escaped. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Content = Markup | string | number | false | undefined | readonly Content[];

/** Characters that would reorder a line or not show at all. */
const INVISIBLE = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === 'object') return content.map(render).join('');
  if (content === false || content === undefined) return '';
  return `${content}`
    .replace(INVISIBLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(parts.map((part, index) => part + render(contents[index])).join(''));
}

/** One of our sentences, in which backticks mark commands. */
export function sentence(text: string): Markup {
  return html`${text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part))}`;
}

export type Tone = 'good' | 'bad' | 'ask' | 'warn' | 'quiet';

export function badge(tone: Tone, text: string): Markup {
  return html`<span class="badge ${tone}">${text}</span>`;
}

/** Says how many items a long list leaves out. */
export function rest(total: number, shown: number, what: string): Markup | false {
  return total > shown && html`<p class="quiet">${total - shown} ${what} are not shown.</p>`;
}
