import { spawnSync } from 'node:child_process';
import Ajv from 'ajv';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { errorReport, makeReport } from '../../src/model/report.ts';
import { formatMarkdown } from '../../src/report/markdown.ts';
import { formatSarif } from '../../src/report/sarif.ts';
import { contract, library, stray, touch } from '../support/library.ts';
import { lacks } from '../support/tools.ts';
import { SPECS, spec } from './specs.mjs';

const SARIF_SCHEMA = 'sarif-2.1.0-rtm.5.json';
const CODE = '0123456789abcdef'.repeat(2);

/** A report with `text` wherever a user's text can be. */
function reportOf(text) {
  const finding = { rule: 'test.weakened', level: 'review', path: text, line: 3, message: text, remedy: text };
  const tasks = [{ id: text, desc: text, scope: [text], verify: text }];
  const terms = {
    path: text,
    tasks,
    constraints: [],
    mayChange: [text],
    mayUpdate: [],
    pinned: [],
    budget: {},
    records: [],
  };
  return makeReport({
    verdict: 'review',
    task: text,
    change: { base: text, tree: '', files: 1 },
    contracts: [{ name: text, trust: 'branch', goal: text, terms }],
    tasks: [{ id: text, status: 'done', contract: text, desc: text }],
    findings: [{ ...finding, before: text, after: text, output: text }],
    approved: [{ ...finding, by: text }],
    waived: [{ ...finding, by: text, reason: text }],
    excused: [{ ...finding, contract: text }],
    approval: [CODE],
    commands: [{ command: text, purpose: 'verify', tree: 'head', tasks: [text], exitCode: 0, durationMs: 5 }],
    notes: [text],
    next: text,
  });
}

const PIECES = [
  '`',
  '``',
  '```',
  '~~~',
  '\n',
  '\r',
  ' ',
  '    ',
  '\\',
  '<img src=x>',
  '</details>',
  '<!--',
  '&lt;',
  '|',
];
const MARKUP = [
  '**b**',
  '_i_',
  '~~s~~',
  '[a](b)',
  '![',
  ']',
  ')',
  '[x]: y',
  '# ',
  '- ',
  '1. ',
  '---',
  '===',
  '> ',
  '$x$',
];
const REFERENCES = [
  '@lead',
  'a@b.example',
  '#12',
  'GH-3',
  'https://x.example',
  'www.x.example',
  '&#64;x',
  '😀',
  '\ud800',
];
const hostile = fc.array(fc.constantFrom(...PIECES, ...MARKUP, ...REFERENCES), { minLength: 1, maxLength: 6 });
const texts = fc.sample(hostile, { seed: 7, numRuns: 400 }).map((pieces) => pieces.join(''));

describe('Markdown', () => {
  test.skipIf(lacks('cmark-gfm --version'))("keeps users' text as text, for GitHub's own renderer", () => {
    const options = { filesUrl: 'https://files.example' };
    const input = ['plain', ...texts.map((text) => `${text}x`)].map((text) => formatMarkdown(reportOf(text), options));
    const extensions = ['autolink', 'table', 'strikethrough', 'tasklist'].flatMap((name) => ['-e', name]);
    const { stdout } = spawnSync('cmark-gfm', ['--unsafe', ...extensions], {
      input: input.join('\n'),
      maxBuffer: 1 << 26,
    });
    const [plain, ...pages] = stdout.toString().split(/(?=<h2>)/);
    const outsideCode = (html) => html.replace(/<code\b[\s\S]*?<\/code>/g, '');
    const tags = (html) =>
      outsideCode(html)
        .match(/<\/?\w+/g)
        .join('');
    expect(pages).toHaveLength(texts.length);
    for (const [index, page] of pages.entries()) {
      expect(tags(page), JSON.stringify(texts[index])).toBe(tags(plain));
      expect(outsideCode(page).replace(/<[^>]*>/g, '')).not.toMatch(/@\w|#\d|GH-\d/);
    }
  });

  test('leads with the verdict and the next step, then tasks with their evidence, then findings', () => {
    const repo = stray(touch(library().freeze(contract())));
    const { status, stdout } = repo.run('agent-gate check --format markdown');
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^## ❌ agent-gate: Failed\n\n\*\*Next:\*\*[\s\S]*\*\*T1\*\* failed.*\n {2}- `node --test` \(exit 1[\s\S]*### Errors/,
    );
  });

  test('is cut in bytes, between findings, and keeps the verdict, the codes and the notes', () => {
    const one = reportOf('日本'.repeat(50));
    const report = {
      ...one,
      waived: [],
      excused: [],
      findings: Array(500).fill(one.findings[0]),
      tasks: Array(500).fill(one.tasks[0]),
    };
    for (const limit of [8000, 65_000, 300_000]) {
      const text = formatMarkdown(report, { limit });
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
      expect(text).toContain(`${500 - text.match(/<\/details>/g).length} more findings`);
      expect(text).toMatch(RegExp(`Needs review[\\s\\S]*${CODE}[\\s\\S]*approves these terms[\\s\\S]*> 日本`));
    }
    expect(formatMarkdown(report)).not.toContain('Cut to fit');
  });
});

describe.skipIf(lacks(`test -s '${SPECS}/${SARIF_SCHEMA}'`))('SARIF', () => {
  function valid(text) {
    const ajv = new Ajv({ strict: false, validateSchema: false, unicodeRegExp: false, logger: false });
    // The schema is of draft 4, which differs from ajv's in these two keys alone.
    const { $schema: _, id: __, ...schema } = spec(SARIF_SCHEMA);
    ajv.addFormat('uri-reference', /^([\w.~!*'/-]|%[0-9A-F]{2})*$/);
    const log = JSON.parse(text);
    expect(ajv.validate(schema, log), ajv.errorsText()).toBe(true);
    return log.runs[0];
  }

  test('holds every finding of a real check, each with a place', () => {
    const { stdout } = stray(library().freeze(contract())).run('agent-gate check --format sarif');
    const { results, tool } = valid(stdout);
    expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id).sort()).toEqual([
      'scope.outside',
      'task.untouched',
    ]);
    expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('src/shelf/label.js');
  });

  test('is valid for any file name', () => {
    const findings = texts.map((text) => reportOf(text).findings[0]);
    expect(valid(formatSarif({ ...reportOf('x'), findings })).results).toHaveLength(texts.length);
  });

  test('has no list of results when nothing was judged', () => {
    const run = valid(formatSarif(errorReport('No base.')));
    expect([run.results, run.invocations[0].executionSuccessful]).toEqual([undefined, false]);
  });
});
