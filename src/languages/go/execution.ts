import type { ScannedTest } from '../../execution/test-source.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import type { ListedTest } from '../../model/listed-test.ts';
import { COMMENT, STRING_LITERAL } from '../scanning.ts';

const COMMENT_OR_STRING = RegExp(`${COMMENT}|${STRING_LITERAL}`, 'g');
const BEFORE_FUNCTION = /^(?=func )/m;
const TEST_FUNCTION = /^func (Test(?![a-z])\w*)\(\w+ \*testing\.T\)/;
/** A call of `Skip`, with the `if` right above it, or with what shows that it is the function's own statement. */
const SKIP = /(?:\bif (?<condition>[^{\n]*)\{\s*|(?<own>^\t|T\) \{ ))?\w+\.Skip(?:f|Now)?\(/gm;
const REPORTED_NAME = /^(Test(?!Main$)|Fuzz)/;
const OUTPUT_COMMENT = /\/\/.*output:/i;

/** Returns undefined if the test has no skip, or one whose condition cannot be seen. */
function skipConditionIn(body: string): string | undefined {
  const conditions = [...body.matchAll(SKIP)].map(({ groups = {} }) => (groups.own ? '' : groups.condition));
  return conditions.length === 0 || conditions.includes(undefined) ? undefined : conditions.join(' ');
}

function scan(text: string, path: string): ScannedTest[] {
  if (!path.endsWith('_test.go')) return [];
  const code = text.replace(COMMENT_OR_STRING, (token) => (token.startsWith('/') ? '' : '""'));
  return code.split(BEFORE_FUNCTION).flatMap((body) => {
    const title = TEST_FUNCTION.exec(body)?.[1];
    return title ? { title, isSuite: false, guard: skipConditionIn(body) } : [];
  });
}

/** Benchmarks do not run with the tests, and an example runs only if it states its output. */
function isReported({ titles: [name = ''], line, lastLine }: ListedTest, lines: readonly string[]): boolean {
  if (name.startsWith('Example')) return lines.slice(line - 1, lastLine).some((text) => OUTPUT_COMMENT.test(text));
  return REPORTED_NAME.test(name);
}

export const EXECUTION: ToolExecution = {
  testSource: {
    files: /\.go$/,
    scan,
    skipConditions: { neutralNames: ['true', 'false', 'nil', 'int', 'os', 'runtime', 'testing'] },
    isReported,
    loadErrors: {
      missingModule: [
        /(?:no required module provides package|no non-test Go files in) ([^\s;]+)/g,
        /package (\S+) is not in (?:std|GOROOT)/g,
      ],
      missingName: [/(?:undefined:|has no field or method|unknown field|arguments in call to) (?:\w+\.)*(\w+)/g],
    },
  },
};
