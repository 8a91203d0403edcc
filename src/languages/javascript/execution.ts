import { posix } from 'node:path';
import { withoutEnding } from '../../execution/test-source.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import type { ListedTest } from '../../model/listed-test.ts';
import { scanJavaScript } from './scan-tests.ts';
import { JAVASCRIPT_SKIP_CONDITIONS } from './skip-conditions.ts';

const TEST_CALL = /\b([xf]?it|x?test|x?specify)\s*[.(]/;
const EXPORT = /^(module\.)?exports\b|^export /m;
const RELATIVE_IMPORT = /(?<=\b(?:require|import|from)\s*\(?\s*['"])\.[^'"\n]*/g;
/** The strings in `'adds ' + count + ' items'`. */
const STRING_IN_SUM = /(?<=(?:^|\+)\s*['"])[^'"]*/g;
/** `${name}`, and the placeholders of tables: `%s` and `$name`. */
const PLACEHOLDER = /\$\{[^}]*\}|%[a-z#$]|\$[\w.#]+/;
const NEEDS_COMPILING = /\.(?:[cm]?tsx?|jsx)$/;
const COMPILED = /\.[cm]?js$/;

export const JAVASCRIPT_FILE = /\.[cm]?[jt]sx?$/;

function fixedPartsOfTitle({ parameterised, titles }: ListedTest): string[] | undefined {
  if (!parameterised) return undefined;
  const title = titles.at(-1) ?? '';
  const strings = title.includes('+') ? title.match(STRING_IN_SUM) : null;
  return strings ?? title.split(PLACEHOLDER);
}

/** A build may have turned test/a.test.ts into dist/test/a.test.js or out/a.test.js. */
function isCompiledFrom(source: string, file: string): boolean {
  if (!NEEDS_COMPILING.test(source) || !COMPILED.test(file)) return false;
  const belowTopFolder = withoutEnding(source).replace(/^[^/]*\//, '');
  return `/${withoutEnding(file)}`.endsWith(`/${belowTopFolder}`);
}

function importsOf(path: string, text: string): string[] {
  const modules = text.match(RELATIVE_IMPORT) ?? [];
  return modules.map((module) => posix.join(path, '..', module).replace(JAVASCRIPT_FILE, ''));
}

export const EXECUTION: ToolExecution = {
  testSource: {
    files: JAVASCRIPT_FILE,
    scan: scanJavaScript,
    skipConditions: JAVASCRIPT_SKIP_CONDITIONS,
    exportsCode: (text) => EXPORT.test(text),
    // The call of a helper that makes tests is not reported under its own name.
    isReported: ({ line }, lines) => TEST_CALL.test(lines[line - 1] ?? ''),
    fixedPartsOfTitle,
    importsOf,
    isCompiledFrom,
    loadErrors: {
      missingModule: [
        /Cannot find (?:module|package) '([^']+)'/g,
        /Failed to (?:load url|resolve import) "?([^\s"]+)/g,
      ],
      missingName: [
        /(?:export named|Named export|no exported member(?: named)?) '([\w$]+)'/g,
        /Property '([\w$]+)' does not exist/g,
        /([\w$]+)\)? is not a (?:function|constructor)/g,
      ],
      filesOfModule: (stem) => ['.js', '.ts', '.tsx'].map((ending) => stem.replace(/\.js$/, '') + ending),
    },
  },
};
