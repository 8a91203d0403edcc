// A quick look at a test file's text. It has to cover whole suites within a second, so it parses nothing, and it
// knows only titles that are spelt out.

export interface Declared {
  readonly title: string;
  readonly isSuite: boolean;
  /** The condition under which it is skipped, as code; empty if it always is. */
  readonly guard?: string;
}

export const MAX_CHARACTERS = 2_000_000;
const STRING = String.raw`'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|\x60(?:[^\x60\\]|\\[^])*\x60`;
const COMMENT = String.raw`/\*[^]*?(?:\*/|$)|//.*`;
const CALL = [
  String.raw`(?<![\w.$])(?<callee>x?(?:it|test|specify|describe|context|suite))`,
  String.raw`(?<marks>(?:\.(?:skip|todo|only|concurrent|sequential|failing|fails))*)`,
  String.raw`(?:\.(?:skipIf|runIf)\((?<condition>[^()\n]*)\))?`,
  String.raw`\(\s*(?<title>${STRING})\s*(?:(?<bare>\))|,\s*(?<options>\{[^{}]*\})?)`,
].join('');
const JAVASCRIPT = RegExp(`${COMMENT}|${CALL}|${STRING}`, 'g');

function javascript(text: string): Declared[] {
  return [...text.matchAll(JAVASCRIPT)].flatMap(({ groups }) => {
    const { callee, marks = '', condition, title = '', bare, options = '' } = groups ?? {};
    if (!callee || /^`.*\$\{|\\[^'"`\\]|\n/s.test(title)) return [];
    const option = /\b(?:skip|todo)\s*:\s*((?:'[^']*'|"[^"]*"|[^,}])*)/.exec(options)?.[1];
    const guard = callee.startsWith('x') || /skip|todo/.test(marks) || bare ? '' : (condition ?? option);
    return { title: title.slice(1, -1).replace(/\\(.)/g, '$1'), isSuite: /describe|context|suite/.test(callee), guard };
  });
}

function python(text: string): Declared[] {
  const blocks = text.replace(/("""|''').*?(\1|$)/gs, '""').split(/^(?=(?:class|def|async def|if|try|for|with)\b)/m);
  return blocks.flatMap((block, index) => {
    const isFixture = /^@.*fixture/m.test(blocks[index - 1] ?? '');
    const pattern = /^class (Test|.*TestCase)/.test(block)
      ? /(?<!fixture.{0,200}\n)^(?: {4}|\t)(?:async )?def (test\w*)/gm
      : /^(?:async )?def (test\w*)/g;
    return isFixture ? [] : [...block.matchAll(pattern)].map(([, title = '']) => ({ title, isSuite: false }));
  });
}

function go(text: string): Declared[] {
  const code = text.replace(RegExp(`${COMMENT}|${STRING}`, 'g'), (token) => (token.startsWith('/') ? '' : '""'));
  return code.split(/^(?=func )/m).flatMap((body) => {
    const title = /^func (Test(?![a-z])\w*)\(\w+ \*testing\.T\)/.exec(body)?.[1];
    const skips = [...body.matchAll(/(?:\bif ([^{\n]*)\{\s*|(?:^\t|T\) \{ ))?\w+\.Skip(?:f|Now)?\(/gm)];
    // A skip that is neither the function's own statement nor right below an `if` has a condition that we cannot see.
    const guards = skips.map(([skip, condition]) => condition ?? (/^(\t|T\) )/.test(skip) ? '' : undefined));
    const guard = guards.length === 0 || guards.includes(undefined) ? undefined : guards.join(' ');
    return title ? { title, isSuite: false, guard } : [];
  });
}

/**
 * Rust and the JVM's languages mark a test with an attribute above it. The bounds keep the search linear. A test with
 * more attributes is passed over, as one with a computed title is.
 */
function attributed(text: string): Declared[] {
  const code = text.replace(RegExp(COMMENT, 'g'), '');
  return [
    ...code.matchAll(
      /(?:[@#]\[?[\w:]+(?:\((?:[^\n()]|\([^\n()]*\))*\))?\]?\s+){1,12}(?:\w+ ){0,3}(?:fn|fun|void) (\w+)/g,
    ),
  ]
    .filter(([head]) => /@Test\b|[[:]test\b/.test(head) && !head.includes('cfg'))
    .map(([head, title = '']) => ({
      title,
      isSuite: false,
      guard: /@(Disabled|Ignore)\b|#\[ignore/.test(head) ? '' : undefined,
    }));
}

const LANGUAGES: readonly (readonly [RegExp, (text: string) => Declared[]])[] = [
  [/\.[cm]?[jt]sx?$/, javascript],
  [/\.py$/, python],
  [/_test\.go$/, go],
  [/\.(rs|java|kt)$/, attributed],
];

/** False for a file that may declare tests, and is too long to look for them. */
export function isSearchable(path: string, text: string): boolean {
  return text.length <= MAX_CHARACTERS || !LANGUAGES.some(([names]) => names.test(path));
}

export function declaredIn(path: string, text: string): Declared[] {
  if (!isSearchable(path, text)) return [];
  return LANGUAGES.find(([names]) => names.test(path))?.[1](text) ?? [];
}
