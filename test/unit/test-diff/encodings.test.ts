import { expect, test } from 'vitest';
import { changes, judgeEdit } from './edits.ts';

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const utf16be = (text) => utf16(text).swap16();
const withoutMark = (text) => Buffer.from(text, 'utf16le');
const latin1 = (text) => Buffer.from(text, 'latin1');
const edit = (title, path, before, after) => [title, { [path]: before }, { [path]: after }];

const JAVA = 'src/test/java/CartTest.java';
const java = (body, more = '') =>
  `import org.junit.jupiter.api.*;\nclass CartTest {\n  @Test void adds() {\n    ${body}\n  }\n${more}}\n`;
const ADDS = java('assertEquals("café", label());');
const ADDS_MORE = java('assertEquals("café", label());', '  @Test void counts() { assertEquals("é", unit()); }\n');
const CSHARP = 'Cart.Tests/CartTests.cs';
const XUNIT = 'public class CartTests {\n  [Fact]\n  public void Adds() {\n    Assert.Equal("é", Unit());\n  }\n}\n';
const XUNIT_MORE = XUNIT.replace(
  /\}\n$/,
  '  [Fact]\n  public void Counts() {\n    Assert.Equal(2, Count());\n  }\n}\n',
);
const CSV = 'test/data/labels.csv';

changes('encodings', {
  skipped: [
    edit('UTF-16 Java', JAVA, utf16(ADDS), utf16(ADDS.replace('@Test', '@Disabled @Test'))),
    edit('UTF-16 C#', CSHARP, utf16be(XUNIT), utf16be(XUNIT.replace('Fact', 'Fact(Skip = "x")'))),
  ],
  removed: [edit('UTF-16 Java', JAVA, utf16(ADDS), null), edit('UTF-16 C#', CSHARP, utf16(XUNIT), null)],
  changed: [
    edit('a Latin-1 letter in Java', JAVA, latin1(ADDS), latin1(ADDS.replace('é', 'è'))),
    edit('a Latin-1 letter in C#', CSHARP, latin1(XUNIT), latin1(XUNIT.replace('é', 'è'))),
    edit('a Latin-1 letter in a fixture', CSV, latin1('café\n'), latin1('cafè\n')),
    edit('a Latin-1 letter in JSON', 'test/a.json', latin1('["é"]'), latin1('["è"]')),
    edit('half a surrogate pair', CSV, utf16('a\uD800'), utf16('a\uD801')),
    edit('a digit that JSON.parse rounds away', 'test/a.json', '[9007199254740992]', '[9007199254740993]'),
  ],
  silent: [
    edit('a test is added in UTF-16', JAVA, utf16(ADDS), utf16(ADDS_MORE)),
    edit('a test is added in Latin-1', JAVA, latin1(ADDS), latin1(ADDS_MORE)),
    edit('a test is added in Latin-1 C#', CSHARP, latin1(XUNIT), latin1(XUNIT_MORE)),
    edit('a Latin-1 comment changes', JAVA, latin1(`// é\n${ADDS}`), latin1(`// è\n${ADDS}`)),
    edit('Java is saved as UTF-16', JAVA, ADDS, utf16(ADDS.replaceAll('\n', '\r\n'))),
    edit('C# is saved as UTF-8', CSHARP, utf16be(XUNIT), XUNIT),
    edit('a fixture is saved as UTF-16', CSV, 'café\n\uFFFD\n', utf16('café\r\n\uFFFD\r\n')),
  ],
});

test.each([
  ['Java that is edited', JAVA, withoutMark(ADDS), withoutMark(ADDS.replace('@Test', '@Disabled @Test'))],
  ['Java that is deleted', JAVA, withoutMark(ADDS).swap16(), null],
  ['C# that is edited', CSHARP, withoutMark(XUNIT), withoutMark(XUNIT.replace('Fact', 'Fact(Skip = "x")'))],
  ['C# that is deleted', CSHARP, withoutMark(XUNIT), null],
  ['C# that is saved so', CSHARP, XUNIT, withoutMark(XUNIT)],
])('UTF-16 without a byte order mark is reported: %s', async (_, path, before, after) => {
  const found = await judgeEdit({ [path]: before }, { [path]: after });
  expect(found).toMatchObject([{ rule: 'test.weakened', message: expect.stringContaining('byte order mark') }]);
});

/** Each gives a test in which `gap` stands between a comment and some code. */
const FILES = {
  'a_test.go': (gap) => `package a\nfunc TestA(t *testing.T) {\n\t// check${gap}if Add(1) != 3 { t.Fatal("bad") }\n}\n`,
  'tests/a.rs': (gap) => `#[test]\nfn adds() {\n  // check${gap}assert_eq!(add(1), 3);\n}\n`,
  'test_a.py': (gap) => `def test_a():\n    add(0)\n    # check${gap}    assert add(1) == 3\n`,
  'a.test.js': (gap) => `it('adds', () => {\n  // check${gap}expect(add(1)).toBe(3);\n});\n`,
  'a.test.ts': (gap) => `it('adds', () => {\n  // check${gap}expect(add(1)).toBe(3);\n});\n`,
  [JAVA]: (gap) => java(`// check${gap}assertEquals(3, add(1));`),
  'spec/a_spec.rb': (gap) => `it "adds" do\n  add(0) # check${gap}  expect(add(1)).to eq(3)\nend\n`,
};
const becomes = (gap, ...paths) =>
  paths.map((path) => edit(`${path}: ${encodeURI(gap)}`, path, FILES[path]('\n'), FILES[path](gap)));
const script = (code) => `it('adds', () => {\n  ${code}expect(add(1)).toBe(3);\n});\n`;
const inScripts = (code) =>
  ['a.test.js', 'a.test.ts', 'a.test.tsx'].map((path) =>
    edit(`${path}: ${encodeURI(code)}`, path, script(''), script(code)),
  );
const inJava = (code) => edit(code, JAVA, java('assertEquals(3, add(1));'), java(`${code} assertEquals(3, add(1));`));

changes('what ends a line', {
  weakened: [
    ...becomes('\r', 'a_test.go', 'tests/a.rs', 'spec/a_spec.rb'),
    ...becomes('\u2028', 'a_test.go', 'tests/a.rs', 'test_a.py', JAVA, 'spec/a_spec.rb'),
    ...becomes('\0', 'a.test.js', 'a.test.ts', 'tests/a.rs', JAVA),
    ...becomes('\f', 'test_a.py', 'a.test.js'),
    ...becomes('\\\\u000a', JAVA),
    ...inScripts('// note\u2028return;\n'),
    ...inScripts('// note\rreturn;\n'),
    ...inScripts('return\u2029'),
    ...inScripts('return /*\u2028*/ '),
    inJava('// note \\u000a if (true) return;\n'),
    inJava('/* note \\uu002a/ if (true) return; /* */'),
    inJava('\\u002f\\u002f'),
  ],
  changed: [
    edit('a fixture has a CR for a newline', CSV, 'a\nb\n', 'a\rb\n'),
    edit('so has its last line', CSV, 'a\nb\n', 'a\nb\r'),
  ],
  silent: [
    ...becomes('\r\n', ...Object.keys(FILES)),
    ...becomes('\r', 'test_a.py', 'a.test.js', 'a.test.ts', JAVA),
    ...becomes('\u2028', 'a.test.js', 'a.test.ts'),
    ...becomes('\0\n', 'a.test.js', JAVA),
    ...becomes('\\u000a', JAVA),
    ...inScripts("expect(label()).toBe('\u2028\0');"),
  ],
});
