// A quick scan of a spec file, to hold the results of a run against.
import type { ScannedTest, TestSource } from '../../execution/test-source.ts';

const EXAMPLE_WORDS = ['it', 'specify', 'example', 'scenario'];
const GROUP_WORDS = ['describe', 'context', 'feature'];
const WORD = `(?<mark>[xf]?)(?<word>${[...EXAMPLE_WORDS, ...GROUP_WORDS].join('|')})`;
/** Only a title without escapes and interpolation is reported as it is written. */
const PLAIN_TITLE = String.raw`(?<title>'[^'\\\n]+'|"(?:[^"\\\n#]|#(?![{@$]))+")`;
/** What may follow a title that is not part of a longer expression. */
const AFTER_TITLE = String.raw`(?= *(?:[,){]|do\b|$))`;
const DECLARATION = RegExp(String.raw`^[ \t]*(?:RSpec\.)?${WORD}[ (] *${PLAIN_TITLE}${AFTER_TITLE}`, 'gm');
const INTERPOLATION = /#\{[^}]*\}/;

function scan(text: string): ScannedTest[] {
  return Array.from(text.matchAll(DECLARATION), ({ groups: { mark, word = '', title = '' } = {} }) => ({
    title: title.slice(1, -1),
    isSuite: GROUP_WORDS.includes(word),
    guard: mark === 'x' ? '' : undefined,
  }));
}

export const SPEC_SOURCE: TestSource = {
  files: /_spec\.rb$/,
  scan,
  exportsCode: (text) => /\bshared_(examples|context)/.test(text),
  fixedPartsOfTitle: ({ parameterised, titles }) => (parameterised ? titles.at(-1)?.split(INTERPOLATION) : undefined),
};
