// One small project for each runner. Its base has `total`, and the work adds `fee` and a test of it.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { PROJECT } from '../support/repo.ts';

const bin = (name) => join(PROJECT, 'node_modules/.bin', name);

/** `fee` has a branch from 50 on. The test `checksOne` reaches it and checks only the other. */
function javascript(command, head, { esm = false } = {}) {
  const source = (name, body) => (esm ? `export const ${name} = ${body};\n` : `exports.${name} = ${body};\n`);
  const load = esm ? "import * as cart from '../src/cart.js';" : "const cart = require('../src/cart.js');";
  const assert = esm ? "import assert from 'node:assert';" : "const assert = require('node:assert');";
  const spec = (title, body) => `${assert}\n${head}\n${load}\n\nit('${title}', () => {\n  ${body}\n});\n`;
  return {
    command,
    source: 'src/cart.js',
    spec: 'test/fee.test.js',
    base: {
      'package.json': { name: 'shop', ...(esm && { type: 'module' }) },
      'src/cart.js': source('total', '(a, b) => a + b'),
      'test/total.test.js': spec('adds', 'assert.strictEqual(cart.total(3, 4), 7);'),
    },
    work: source('fee', '(sum) => {\n  if (sum === 50) {\n    return 1;\n  }\n  return 5;\n}'),
    untestedLine: 4,
    checksOne: spec('charges', 'assert.strictEqual(cart.fee(10), 5);\n  cart.fee(50);'),
    needsOnlyName: spec('charges', "assert.strictEqual(typeof cart.fee, 'function');"),
  };
}

function python(command) {
  const spec = (name, body) =>
    `import unittest\n\nfrom cart import ${name}\n\n\nclass Test(unittest.TestCase):\n    def test_${name}(self):\n        ${body}\n`;
  return {
    command,
    source: 'cart.py',
    spec: 'test_fee.py',
    base: {
      'cart.py': 'def total(a, b):\n    return a + b\n',
      'test_total.py': spec('total', 'self.assertEqual(total(3, 4), 7)'),
    },
    work: '\n\ndef fee(amount):\n    if amount == 50:\n        return 1\n    return 5\n',
    untestedLine: 7,
    checksOne: spec('fee', 'self.assertEqual(fee(10), 5)\n        fee(50)'),
    needsOnlyName: spec('fee', 'self.assertTrue(callable(fee))'),
  };
}

const goSpec = (name, body) => `package cart\n\nimport "testing"\n\nfunc Test${name}(t *testing.T) {\n\t${body}\n}\n`;
const rustTests = (body) => `\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn charges() {\n        ${body}\n    }\n}\n`;

/** A script stands in for a build tool: it compiles the code, and writes JUnit XML. */
const JAVA_MAIN = `import java.nio.file.*;
public class Main {
  public static void main(String[] names) throws Exception {
    String xml = "";
    boolean failed = false;
    for (String name : names) {
      for (java.lang.reflect.Method method : Class.forName(name).getDeclaredMethods()) {
        xml += "<testcase classname='" + name + "' name='" + method.getName() + "'>";
        try { method.invoke(Class.forName(name).getConstructor().newInstance()); } catch (Exception error) { xml += "<failure/>"; failed = true; }
        xml += "</testcase>";
      }
    }
    Files.writeString(Path.of("out/report.xml"), "<testsuite>" + xml + "</testsuite>");
    System.exit(failed ? 1 : 0);
  }
}
`;
const javaSpec = (name, body) => `public class ${name}Test {\n  @Test public void works() { ${body} }\n}\n`;

export const PROJECTS = {
  'node:test': javascript('node --test', "const { it } = require('node:test');"),
  mocha: javascript(bin('mocha'), ''),
  jest: javascript(bin('jest'), ''),
  vitest: javascript(`${bin('vitest')} run --globals`, '', { esm: true }),
  pytest: { ...python('python3 -m pytest -q'), needs: 'python3 -m pytest --version' },
  unittest: { ...python('python3 -m unittest'), needs: 'python3 --version' },
  go: {
    needs: 'go version',
    command: 'go test ./...',
    env: { GOCACHE: join(PROJECT, '.tools/go-cache'), CGO_ENABLED: '0' },
    source: 'cart.go',
    spec: 'fee_test.go',
    base: {
      'go.mod': 'module shop\n\ngo 1.18\n',
      'cart.go': 'package cart\n\nimport "math"\n\nfunc Total(a, b float64) float64 { return math.Abs(a + b) }\n',
      'total_test.go': goSpec('Total', 'if Total(3, 4) != 7 { t.Fail() }'),
    },
    work: '\nfunc Fee(sum int) int {\n\tif sum == 50 {\n\t\treturn 1\n\t}\n\treturn 5\n}\n',
    untestedLine: 9,
    checksOne: goSpec('Fee', 'if Fee(10) != 5 { t.Fail() }\n\tFee(50)'),
    needsOnlyName: goSpec('Fee', 'if Fee(10) < 0 { t.Fail() }'),
  },
  cargo: {
    needs: 'cargo --version',
    command: 'cargo test --offline',
    env: { RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') },
    source: 'src/lib.rs',
    // The new test stands in the source file, which had none.
    spec: 'src/lib.rs',
    base: {
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': '[package]\nname = "shop"\nversion = "1.0.0"\nedition = "2021"\n\n[lib]\ndoctest = false\n',
      'src/lib.rs': '#![deny(warnings)]\npub fn total(a: u32, b: u32) -> u32 {\n    a + b\n}\n',
      'tests/total.rs': '#[test]\nfn adds() {\n    assert_eq!(shop::total(3, 4), 7);\n}\n',
    },
    work: '\npub fn fee(sum: u32) -> u32 {\n    if sum == 50 {\n        return 1;\n    }\n    5\n}\n',
    untestedLine: 8,
    checksOne: rustTests('assert_eq!(super::fee(10), 5);\n        super::fee(50);'),
    needsOnlyName: rustTests('assert!(super::fee(10) < 100);'),
  },
  'Java with JUnit XML': {
    needs: 'javac -version',
    command: 'sh build.sh',
    report: 'out/report.xml',
    source: 'src/Fees.java',
    spec: 'test/FeeTest.java',
    base: {
      '.gitignore': 'out\n',
      'build.sh':
        "javac -d out src/*.java test/*.java && java -cp out Main $(ls test | sed -n 's/\\(..*Test\\).java/\\1/p')\n",
      'src/Cart.java': 'class Cart {\n  static int total(int a, int b) { return a + b; }\n}\n',
      'src/Fees.java': '',
      'test/Main.java': JAVA_MAIN,
      'test/Test.java': '@interface Test {}\n',
      'test/TotalTest.java': javaSpec('Total', 'if (Cart.total(3, 4) != 7) throw new AssertionError();'),
    },
    work: 'class Fees {\n  static int fee(int sum) {\n    if (sum == 50) {\n      return 1;\n    }\n    return 5;\n  }\n}\n',
    untestedLine: 4,
    checksOne: javaSpec('Fee', 'if (Fees.fee(10) != 5) throw new AssertionError(); Fees.fee(50);'),
    needsOnlyName: javaSpec('Fee', 'if (Fees.fee(10) < 0) throw new AssertionError();'),
  },
};
