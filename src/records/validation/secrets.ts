import { rules } from '@secretlint/secretlint-rule-preset-recommend';

export interface Secret {
  readonly start: number;
  readonly end: number;
  /** It can hardly be anything else. A guess is enough to redact, and not to stop a change. */
  readonly certain: boolean;
}

interface Report {
  readonly range: readonly [number, number];
  /** The values that the rule's message would quote. */
  readonly message: object;
}

const MARK = '[REDACTED]';

/** What secretlint misses. Where a pattern has a group, that is the secret. */
const SHAPES = [
  /AGE-SECRET-KEY-(?:PQ-)?1[0-9A-Z]{50,}/dg,
  /\b(?:AKIA|ASIA)[0-9A-Z]{16}\b/dg,
  /(?:gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{50,}|glpat-[\w-]{20,}|npm_[A-Za-z0-9]{36,})/dg,
  /\bAIza[\w-]{35}/dg,
  /\bxox[abeprs]-\d+-[\w-]{10,}/dg,
  /(?<![\w-])(?:sk-|[sr]k_live_)(?=[\w-]{0,200}[A-Z])(?=[\w-]{0,200}\d)[\w-]{24,}/dg,
  /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}/dg,
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n){1,99}(?:Proc-Type|[\w+/=]{20})(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z ]{0,40}-----|(?:[\w+/=]|\r?\n(?=[\w+/=]{20}))*)/dg,
];
const NAMED =
  /(?:pass(?:word|wd|phrase)|secret(?:[_-]?(?:access[_-]?)?key)?|token|(?:api|access|private|account)[_-]?key)(?:\\?["'])?/;
/** Words with digits that are said of secrets, such as "base64-encoded" and "256-bit". */
const JARGON = /(?:base|sha|oauth|argon|pbkdf|aes|ed|[a-z]s|)-?\d{1,5}(?:-[a-z]+|id|url)?(?![\w-])/;
const NAMED_FIELD = new RegExp(`${NAMED.source}$`, 'i');
const GUESSES = [
  new RegExp(`${NAMED.source} ?[:=] ?\\\\?["']([^\\s"'\\\\]{6,})`, 'dgi'),
  new RegExp(`${NAMED.source}=([^\\s"'\`&;,\\\\]{6,})`, 'dgi'),
  new RegExp(
    `${NAMED.source}(?: ?[:=]| is)? (?!${JARGON.source})(?=[^\\s]{0,99}\\d)(?=[^\\s]{0,99}[a-z])([^\\s"'\`,;]{8,})`,
    'dgi',
  ),
  /\b(?:Bearer|Authorization: (?:Basic|token)) (?=\S{0,99}[\d=])([\w.~+/=-]{16,})/dgi,
  /:\/\/[^\s:/@]{0,200}:([^\s/@]{3,200})@/dg,
];
/** A variable, a call, a path or a stand-in, where a value could have been. */
const NOT_A_VALUE =
  /^[$<{[%*.~/]|\w\(|^[a-z_]+(\.[a-z_]\w*)+\W?$|\/.*\.[a-z]+(:\d+)?\W?$|^(true|false|null|undefined|x+|pass(word)?)\W?$/i;

const RANDOM = /^(?=.*[a-z])(?=.*[A-Z])(?=(?:\D*\d){3})[\w+/=-]{20,}$/;
/** A development database's password guards nothing. */
const LOCAL = /@(localhost|127\.0\.0\.1)(?![\w.-])/;

function matching(text: string, patterns: readonly RegExp[], certain: boolean): Secret[] {
  return patterns.flatMap((pattern) =>
    [...text.matchAll(pattern)].flatMap(({ indices }) => {
      const [start = 0, end = 0] = indices?.[1] ?? indices?.[0] ?? [];
      // Its start is enough to tell a value from a stand-in. The whole of it is redacted.
      const value = text.slice(start, Math.min(end, start + 300));
      return certain || !NOT_A_VALUE.test(value) ? [{ start, end, certain: certain || RANDOM.test(value) }] : [];
    }),
  );
}

/** The rules are run without secretlint's core, which keeps timing marks for ever and lets a comment silence it. */
function scanned(text: string): Secret[] {
  const reports: Report[] = [];
  const translate = (_: string, values = {}): object => values;
  const context = { createTranslator: () => translate, report: (one: Report) => reports.push(one) };
  const source = { content: text, filePath: 'record.md', ext: '.md' };
  const scanners = rules.filter(({ meta }) => !meta.id.endsWith('-filter-comments'));
  for (const rule of scanners) rule.create(context as never, {}).file?.(source as never);
  return reports.flatMap(({ range: [from, to], message }) => {
    // Some rules give the length of the secret but the position of its label.
    const value = Object.values(message).find((one) => typeof one === 'string' && one.length === to - from);
    const start = typeof value === 'string' ? Math.max(from, text.indexOf(value, from)) : from;
    const end = start + to - from;
    return text.slice(start, end + MARK.length).includes(`:${MARK}`)
      ? []
      : [{ start, end, certain: !LOCAL.test(text.slice(start, end)) }];
  });
}

/** In order of position. */
export function findSecrets(text: string): Secret[] {
  const found = [...scanned(text), ...matching(text, SHAPES, true), ...matching(text, GUESSES, false)];
  return found.sort((a, b) => a.start - b.start);
}

function wordsIn(data: unknown): string {
  if (typeof data !== 'object' || data === null) return `${data}`;
  return Object.entries(data)
    .map(([key, value]) => `${key}${NAMED_FIELD.test(key) ? '=' : '\n'}${wordsIn(value)}`)
    .join('\n');
}

/** Replaces credentials, and counts them. Nothing else changes. */
export class Redactor {
  count = 0;

  text(text: string): string {
    let [kept, at] = ['', 0];
    for (const { start, end } of findSecrets(text)) {
      if (start >= at) {
        kept += text.slice(at, start) + MARK;
        this.count++;
      }
      at = Math.max(at, end);
    }
    return kept + text.slice(at);
  }

  /** Every string in JSON data. */
  data<T>(data: T): T {
    if (typeof data === 'string') return this.text(data) as T;
    if (typeof data !== 'object' || data === null) return data;
    if (findSecrets(wordsIn(data)).length === 0) return data;
    const entries: [string, unknown][] = [];
    for (const [key, value] of Object.entries(data)) {
      // A field's name can be what marks its value as a credential.
      const label = typeof value === 'string' && NAMED_FIELD.test(key) ? 'secret=' : '';
      entries.push([this.text(key), label ? this.text(label + value).replace(label, '') : this.data(value)]);
    }
    return (Array.isArray(data) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as T;
  }
}
