// Finds the tests in a file without parsing it.

import type { ScannedTest } from '../../execution/test-source.ts';
import { COMMENT, STRING_LITERAL } from '../scanning.ts';

const CALL = [
  String.raw`(?<![\w.$])(?<callee>x?(?:it|test|specify|describe|context|suite))`,
  String.raw`(?<marks>(?:\.(?:skip|todo|only|concurrent|sequential|failing|fails))*)`,
  String.raw`(?:\.(?:skipIf|runIf)\((?<condition>[^()\n]*)\))?`,
  String.raw`\(\s*(?<title>${STRING_LITERAL})\s*(?:(?<withoutBody>\))|,\s*(?<options>\{[^{}]*\})?)`,
].join('');
/** Comments and strings are matched too, so that a call inside one is passed over. */
const CALL_OR_TEXT = RegExp(`${COMMENT}|${CALL}|${STRING_LITERAL}`, 'g');
/** A title with a substitution, an escape such as `\n`, or a line break. */
const COMPUTED_TITLE = /^`.*\$\{|\\[^'"`\\]|\n/s;
/** The value in `{ skip: isWindows }`. */
const SKIP_OPTION = /\b(?:skip|todo)\s*:\s*((?:'[^']*'|"[^"]*"|[^,}])*)/;
const SUITE_FUNCTION = /describe|context|suite/;

export function scanJavaScript(text: string): ScannedTest[] {
  return [...text.matchAll(CALL_OR_TEXT)].flatMap(({ groups }) => {
    const { callee, marks = '', condition, title = '', withoutBody, options = '' } = groups ?? {};
    if (!callee || COMPUTED_TITLE.test(title)) return [];
    const isAlwaysSkipped = callee.startsWith('x') || marks.includes('skip') || marks.includes('todo') || withoutBody;
    return {
      title: title.slice(1, -1).replace(/\\(.)/g, '$1'),
      isSuite: SUITE_FUNCTION.test(callee),
      guard: isAlwaysSkipped ? '' : (condition ?? SKIP_OPTION.exec(options)?.[1]),
    };
  });
}
