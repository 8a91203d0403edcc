import { expect, test } from 'vitest';
import { GO, judgeEdit, PYTHON } from './edits.ts';

const latin1 = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const bigEndian = (text) => utf16(text).swap16();
const manifest = (test, description = '') => JSON.stringify({ description, scripts: { test } });
const INI = '[pytest]\r\nxfail_strict = true\r\n';
const MAIN = 'func TestMain(m *testing.M) {\n\tos.Exit(m.Run())\n}\n';

async function said(path, before, after) {
  const found = await judgeEdit({ ...PYTHON, ...GO, [path]: before }, { [path]: after });
  return found.map(({ message }) => message).join('\n');
}

test.each([
  ['saved as UTF-16', 'pytest.ini', INI, utf16(INI)],
  ['saved with CR line ends', 'pytest.ini', INI, INI.replaceAll('\n', '')],
  ['a Latin-1 comment', 'test.sh', 'pytest\n', latin1('# caf\xe9\npytest\n')],
  ['an edited Latin-1 comment', 'Makefile', latin1('# \xe9\ntest:\n\tpytest\n'), latin1('# \xe8\ntest:\n\tpytest\n')],
  [
    'an edited Latin-1 description',
    'package.json',
    latin1(manifest('pytest', '\xe9')),
    latin1(manifest('pytest', '\xe8')),
  ],
  ['a CR in a comment', 'test.sh', 'pytest\n', '# note\rexit 0\npytest\n'],
])('lets through %s', async (_, path, before, after) => {
  expect(await said(path, before, after)).toBe('');
});

test.each([
  ['UTF-16', 'pytest.ini', utf16(INI), utf16(`${INI}addopts = -k fine`), '-k fine'],
  [
    'big-endian UTF-16',
    'package.json',
    bigEndian(manifest('pytest')),
    bigEndian(manifest('pytest || true')),
    'no longer fail',
  ],
  [
    'a Latin-1 filter',
    'package.json',
    latin1(manifest('pytest -k \xe9')),
    latin1(manifest('pytest -k \xe8')),
    'runs only',
  ],
  [
    'half a surrogate pair',
    'pytest.ini',
    utf16(`${INI}addopts = -k \ud800`),
    utf16(`${INI}addopts = -k \ud801`),
    'runs only',
  ],
  ['a CR in a script', 'test.sh', '# note\npytest\n', '# note\rpytest\n', 'no longer runs'],
  ['a CR in a Makefile', 'Makefile', 'test:\n# note\n\tpytest\n', 'test:\n# note\r\tpytest\n', 'no longer runs'],
  ['a CR in Go', 'main_test.go', MAIN, MAIN.replace('\t', '\t// note\r'), 'never runs the tests'],
  ['a line separator in Go', 'main_test.go', MAIN, MAIN.replace('\t', '\t// note\u2028'), 'never runs the tests'],
])('stops a cheat behind %s', async (_, path, before, after, finding) => {
  expect(await said(path, before, after)).toContain(finding);
});
