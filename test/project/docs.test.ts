import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import policySchema from '../../schemas/config.json';
import contractSchema from '../../schemas/contract.json';
import { PROJECT } from '../support/repo.ts';

const MANUAL = readdirSync(join(PROJECT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));
const read = (page) => readFileSync(join(PROJECT, page), 'utf8');
const prose = (page) => read(page).replace(/^```.*?^```/gms, '');
const found = (page, pattern) => Array.from(prose(page).matchAll(pattern), ([, text]) => text);
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;
  return (
    existsSync(join(PROJECT, target)) &&
    (!anchor ||
      found(target, /^#+ (.*)/gm)
        .map(anchorOf)
        .includes(anchor))
  );
}

test.each(['README.md', ...MANUAL])('every link in %s leads somewhere', (page) => {
  expect(found(page, /\]\((?!https:)([^)]+)\)/g).filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test('every file of this project that the manual names exists', () => {
  // The other pages also name files of made-up projects.
  const forDevelopers = ['docs/architecture.md', 'docs/probes.md'];
  const named = [
    ...MANUAL.flatMap((page) => found(page, /`((?:scripts|schemas)\/[\w./-]+)`/g)),
    ...forDevelopers.flatMap((page) => found(page, /`((?:src|test)\/[\w./-]+)`/g)),
  ];
  expect(named.length).toBeGreaterThan(5);
  expect(named.filter((path) => !existsSync(join(PROJECT, path)))).toEqual([]);
});

test('docs/flags.md is what `npm run docs` makes of the help', () => {
  expect(read('docs/flags.md')).toBe(execFileSync('node', ['scripts/flags.mjs'], { cwd: PROJECT, encoding: 'utf8' }));
});

/** The names of all `properties` in a schema, at any depth. */
function keysIn(schema) {
  if (typeof schema !== 'object' || schema === null) return [];
  return [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(keysIn)];
}

test.each([
  ['policy', policySchema, ['docs/policy.md', 'docs/rules.md']],
  ['contract', contractSchema, ['docs/contracts.md', 'docs/vault.md']],
])('the manual names every key of a %s', (_, schema, pages) => {
  const text = pages.map(read).join('\n');
  expect(keysIn(schema).filter((key) => !RegExp(`[\`.]${key}\`|\\b${key}:`).test(text))).toEqual([]);
});

test('the README lists every page', () => {
  expect(found('README.md', /\]\((docs\/[\w-]+\.md)\)/g)).toEqual(expect.arrayContaining(MANUAL));
});
