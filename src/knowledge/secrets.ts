import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';

export interface Secret {
  readonly start: number;
  readonly end: number;
  /** It can hardly be anything else. A guess is enough to redact, and not to stop a change. */
  readonly certain: boolean;
}

const MARK = '[REDACTED]';
// The filter rule lets a comment in the text switch the others off.
const SCANNERS = rules.filter(({ meta }) => meta.type === 'scanner').map((rule) => ({ id: rule.meta.id, rule }));

/** What secretlint misses. Where a pattern has a group, that is the secret. */
const SHAPES = [
  /AGE-SECRET-KEY-(?:PQ-)?1[0-9A-Z]{50,}/dg,
  /\b(?:AKIA|ASIA)[0-9A-Z]{16}\b/dg,
  /(?:gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{50,}|glpat-[\w-]{20,}|npm_[A-Za-z0-9]{36,})/dg,
  /\bAIza[\w-]{35}/dg,
  /\bxox[abeprs]-\d+-[\w-]{10,}/dg,
  /(?<![\w-])(?:sk-|[sr]k_live_)(?=[\w-]{0,200}[A-Z])(?=[\w-]{0,200}\d)[\w-]{24,}/dg,
  /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}/dg,
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n){1,99}(?:Proc-Type|[\w+/=]{20})(?:[\s\S]{0,16000}?-----END [A-Z ]{0,40}-----|(?:[\w+/=]|\r?\n(?=[\w+/=]{20}))*)/dg,
];
const NAMED =
  /(?:pass(?:word|wd|phrase)|secret(?:[_-]?(?:access[_-]?)?key)?|token|(?:api|access|private|account)[_-]?key)(?:\\?["'])?/;
const GUESSES = [
  new RegExp(`${NAMED.source} ?[:=] ?\\\\?["']([^\\s"'\\\\]{6,})`, 'dgi'),
  new RegExp(`${NAMED.source}=([^\\s"'\`&;,\\\\]{6,})`, 'dgi'),
  new RegExp(`${NAMED.source}(?: ?[:=]| is)? (?=[^\\s]{0,99}\\d)(?=[^\\s]{0,99}[a-z])([^\\s"'\`,;]{8,})`, 'dgi'),
  /\b(?:Bearer|Authorization: (?:Basic|token)) (?=\S{0,99}[\d=])([\w.~+/=-]{16,})/dgi,
  /:\/\/[^\s:/@]{0,200}:([^\s/@]{3,200})@/dg,
];
/** A variable, a call, a path or a stand-in, where a value could have been. */
const NOT_A_VALUE =
  /^[$<{[%*.~/]|\w\(|^[a-z_]+(\.[a-z_]\w*)+\W?$|\/.*\.[a-z]+(:\d+)?\W?$|^(true|false|null|undefined|x+|pass(word)?)\W?$/i;

function matching(text: string, patterns: readonly RegExp[], certain: boolean): Secret[] {
  return patterns.flatMap((pattern) =>
    [...text.matchAll(pattern)].flatMap(({ indices }) => {
      const [start = 0, end = 0] = indices?.[1] ?? indices?.[0] ?? [];
      return certain || !NOT_A_VALUE.test(text.slice(start, end).slice(0, 300)) ? [{ start, end, certain }] : [];
    }),
  );
}

async function scanned(text: string): Promise<Secret[]> {
  const source = { content: text, filePath: 'record.md', ext: '.md', contentType: 'text' } as const;
  const { messages } = await lintSource({ source, options: { config: { rules: SCANNERS }, noPhysicFilePath: true } });
  return messages.flatMap(({ range: [from, to], data }) => {
    // Some rules give the length of the secret but the position of its label.
    const value = Object.values(data ?? {}).find((one) => typeof one === 'string' && one.length === to - from);
    const start = typeof value === 'string' ? Math.max(from, text.indexOf(value, from)) : from;
    const end = start + to - from;
    return text.slice(start, end + MARK.length).includes(`:${MARK}`) ? [] : [{ start, end, certain: true }];
  });
}

/** In order of position. */
export async function findSecrets(text: string): Promise<Secret[]> {
  const found = [...(await scanned(text)), ...matching(text, SHAPES, true), ...matching(text, GUESSES, false)];
  return found.sort((a, b) => a.start - b.start);
}

function wordsIn(data: unknown): string {
  return typeof data === 'object' && data !== null ? Object.entries(data).flat().map(wordsIn).join('\n') : `${data}`;
}

/** Replaces credentials, and counts them. Nothing else changes. */
export class Redactor {
  count = 0;

  async text(text: string): Promise<string> {
    let [kept, at] = ['', 0];
    for (const { start, end } of await findSecrets(text)) {
      if (start >= at) {
        kept += text.slice(at, start) + MARK;
        this.count++;
      }
      at = Math.max(at, end);
    }
    return kept + text.slice(at);
  }

  /** Every string in JSON data. */
  async data<T>(data: T): Promise<T> {
    if (typeof data === 'string') return (await this.text(data)) as T;
    if (typeof data !== 'object' || data === null) return data;
    if ((await findSecrets(wordsIn(data))).length === 0) return data;
    const entries: [string, unknown][] = [];
    for (const [key, value] of Object.entries(data)) entries.push([await this.text(key), await this.data(value)]);
    return (Array.isArray(data) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as T;
  }
}
