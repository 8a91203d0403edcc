import { expect, test } from 'vitest';
import { globProblem, globs, namesFile } from '../../../src/model/glob.ts';

test.each([
  [['src/**'], ['src/a.js', 'src/.env', 'src/a/b/c', 'src/line\nbreak'], ['src', 'srcs/a.js', 'lib/src/a.js']],
  [['src'], ['src', 'src/a/b.js'], ['src.js', 'srcs/a']],
  [['./src/', '/lib'], ['src/a', 'lib/a'], ['a/src/a']],
  [['src\\cart'], ['src/cart/a.js'], ['src/cartel.js']],
  [['*.md'], ['README.md', '.hidden.md'], ['docs/a.md']],
  [['**/*.md'], ['README.md', '.github/a/b.md'], ['a.mdx']],
  [['src/*'], ['src/a.js'], ['src/a/b.js']],
  [['packages/*/'], ['packages/a/b/c.js'], ['lib/a']],
  [['src/*.{js,ts}'], ['src/a.js', 'src/a.ts'], ['src/a.py']],
  [['{src,lib}'], ['src/a/b', 'lib/c'], ['bin/d']],
  [['src/**', '!src/generated'], ['src/a.js'], ['src/generated/a.js', 'README.md']],
  [['!src/generated', 'src/**'], ['src/a.js'], ['src/generated/a.js']],
  [['!src/**'], [], ['src/a.js', 'README.md']],
  [['app/[id]/**'], ['app/[id]/page.tsx'], ['app/i/page.tsx']],
  [['app/\\[id\\]/**'], ['app/[id]/page.tsx'], ['app/d/page.tsx']],
  [['app/[[...slug]]/*.tsx'], ['app/[[...slug]]/page.tsx'], ['app/s/page.tsx']],
  [['app/(shop)/@(x)'], ['app/(shop)/@(x)/a'], ['app/(shop)/x/a']],
  [['log[0-9].txt'], ['log1.txt'], ['logs.txt']],
  [['#notes'], ['#notes'], ['notes']],
  [['caf\u00e9/**'], ['cafe\u0301/menu', 'caf\u00e9/menu'], ['cafe/menu']],
  [['Src/**'], ['Src/a'], ['src/a']],
])('%j', (patterns, covered, left) => {
  expect([...covered, ...left].filter(globs(patterns))).toEqual(covered);
});

test.each([
  ['', /empty/],
  ['../other/**', /"\.\."/],
  ['f{1..200000}', /more than 1000/],
  ['{a,b}'.repeat(40), /more than 1000/],
  ['a'.repeat(70_000), /longer than/],
])('a pattern that cannot be used is refused (%#)', (pattern, reason) => {
  expect(globProblem(pattern)).toMatch(reason);
  expect(() => globs([pattern])).toThrow(reason);
});

test('only a pattern that spells a file out names it', () => {
  const patterns = ['package.json', './package.json', '{package,tsconfig}.json', '*.json', '.', '**'];
  expect(patterns.filter((pattern) => namesFile(pattern, 'package.json'))).toEqual(patterns.slice(0, 3));
});
