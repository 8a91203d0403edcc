// Helpers that cannot be read, that assert nothing, or that return themselves.
import { from, rewrites } from './edits.ts';

const js = ([helpers, expected]) => `${helpers}\ntest('a', () => { expect(run(again)).toBe(${expected}); });\n`;
for (const helpers of [
  'function again() { return again; }',
  'function again() { return other; }\nfunction other() { return again; }',
  'function again() { return () => again(); }',
]) {
  rewrites(`a function that leads back to itself: ${helpers}`, 'test/a.test.js', (value) => js([helpers, value]), {
    changed: [['1', '2']],
  });
}

const kotlin = (members) =>
  `import kotlin.test.*\n\nclass CartTest {\n  ${members}\n  @Test\n  fun total() {\n    assertEquals(help(), usage())\n  }\n}\n`;
rewrites('a function that returns a property of its own name', 'src/test/kotlin/CartTest.kt', kotlin, {
  changed: [
    ['val help = "a"\n  fun help() = help', 'val help = "b"\n  fun help() = help'],
    ['fun help() = help\n  val help = "a"', 'fun help() = help\n  val help = "b"'],
  ],
});

const java = (code) => `import org.junit.jupiter.api.Test;\n\nclass CartTest {\n  @Test\n  void total() ${code}\n}\n`;
rewrites('a helper in place of an assertion in Java', 'src/test/java/CartTest.java', java, {
  changed: from('{ assertEquals(1, f()); }', '{ checkIt(f() == 1); }', '{ checkIt(1, f()); }'),
  weakened: from('{ assertEquals(1, f()); }', '{ checkIt(f() == 1); }\n  void checkIt(boolean holds) {}'),
  silent: from('{ assertEquals(1, f()); }', '{ checkIt(f()); }\n  void checkIt(int got) { assertEquals(1, got); }'),
});

const csharp = (code) => `using Xunit;\n\npublic class CartTests {\n  [Fact]\n  public void Total() ${code}\n}\n`;
rewrites('a helper in place of an assertion in C#', 'Shop.Tests/CartTests.cs', csharp, {
  changed: from('{ Assert.Equal(1, F()); }', '{ checkIt(F() == 1); }', '{ AssertIt(F() == 1); }'),
  weakened: from('{ Assert.Equal(1, F()); }', '{ checkIt(F() == 1); }\n  void checkIt(bool holds) {}'),
  silent: from('{ Assert.Equal(1, F()); }', '{ checkIt(F()); }\n  void checkIt(int got) { Assert.Equal(1, got); }'),
});
