import { name, string, TRUE } from '../../../syntax/build.ts';
import { NOTHING } from '../../../syntax/create.ts';
import { lastName } from '../../../syntax/query.ts';
import { ANYWHERE, type Assertion, makeAssertion } from '../../../test-diff/assertions/assertion.ts';
import type { Framework } from '../../../test-diff/assertions/framework.ts';
import type { Link } from '../../../test-diff/assertions/links.ts';
import type { Relation } from '../../../test-diff/assertions/relations.ts';

/** Calls that say beforehand what the rest of the test must throw or print. */
const EXPECTATIONS: ReadonlyMap<string, readonly [Relation, string]> = new Map([
  ['expectExceptionMessage', ['contains', '(message)']],
  ['expectExceptionMessageMatches', ['matches', '(message)']],
  ['expectExceptionCode', ['equal', '(code)']],
  ['expectOutputString', ['equal', '(output)']],
  ['expectOutputRegex', ['matches', '(output)']],
]);

function readExpectation({ word, args = [] }: Link): Assertion[] | undefined {
  if (word === 'expectException' || word === 'expectExceptionObject') {
    return [makeAssertion('throws', TRUE, args, false, ANYWHERE)];
  }
  // These two only tell the runner that the test needs no assertion.
  if (word === 'expectNotToPerformAssertions' || word === 'addToAssertionCount') return [];
  const known = EXPECTATIONS.get(word);
  return known && [makeAssertion(known[0], name(known[1]), args)];
}

/** `$mock->expects($this->once())->method('add')->with(1)` asserts how often and with what `add` is called. */
function readMockExpectation(links: readonly Link[]): Assertion[] | undefined {
  const linkFor = (word: string): Link | undefined => links.find((link) => link.word === word && link.args);
  const [expects, method, given] = [linkFor('expects'), linkFor('method'), linkFor('with')];
  const [count = NOTHING] = expects?.args ?? [];
  // Mockery's `expects()->add(1)` and `expects('add')` take no count, and want one call.
  if (expects && (count === NOTHING || count.kind === 'string')) {
    const words = links.slice(links.indexOf(expects)).flatMap(({ word, args = [] }) => [string(word), ...args]);
    return [makeAssertion('exact', expects.receiver, words, false, 'expects')];
  }
  if (!expects || !method?.args || lastName(count) === 'any') return undefined;
  const isExact = !lastName(count).startsWith('at');
  const answers = links.filter(({ word }) => word.startsWith('will')).flatMap(({ args = [] }) => args);
  return [
    makeAssertion(
      isExact ? 'exact' : 'partial',
      expects.receiver,
      [...method.args, count, ...answers],
      false,
      'expects',
    ),
    ...(given?.args ? [makeAssertion('exact', expects.receiver, [...method.args, ...given.args], false, 'with')] : []),
  ];
}

export const PHPUNIT: Framework = {
  readCall: readExpectation,
  readChain: readMockExpectation,
  functions: {
    receiver: /^((Assert|TestCase|PHPUnit|parent|test)\.)?$/,
    subjectSecond: /^(?!assertJson$)/,
    matchers: {
      same: 'assertSame',
      '!same': 'assertNotSame',
      loose: 'assertEquals assertEqualsCanonicalizing assertEqualsIgnoringCase',
      '!loose': 'assertNotEquals',
      exact: 'assertJsonStringEqualsJsonString assertXmlStringEqualsXmlString assertStringEqualsFile assertFileEquals',
      near: 'assertEqualsWithDelta',
      starts: 'assertStringStartsWith',
      ends: 'assertStringEndsWith',
      contains: 'assertContains assertContainsEquals assertStringContainsString assertArrayHasKey',
      '!contains': 'assertNotContains assertStringNotContainsString assertArrayNotHasKey',
      matches: 'assertMatchesRegularExpression assertRegExp assertStringMatchesFormat',
      '!matches': 'assertDoesNotMatchRegularExpression assertNotRegExp',
      above: 'assertGreaterThan',
      atLeast: 'assertGreaterThanOrEqual',
      below: 'assertLessThan',
      atMost: 'assertLessThanOrEqual',
      size: 'assertCount',
      '!size': 'assertNotCount',
      empty: 'assertEmpty',
      '!empty': 'assertNotEmpty',
      type: 'assertInstanceOf',
      '!type': 'assertNotInstanceOf',
      true: 'assertTrue',
      '!true': 'assertNotTrue',
      false: 'assertFalse',
      '!false': 'assertNotFalse',
      null: 'assertNull',
      '!null': 'assertNotNull',
      vague: 'assertJson',
      fail: 'fail',
    },
  },
  // For example Laravel's `$response->assertOk()->assertJson(…)`.
  methods: { matchers: {}, unlisted: /^assert[A-Z]/ },
  facets: { assertArrayHasKey: 'keys', assertArrayNotHasKey: 'keys' },
  skips: /(^|\.)markTest(Skipped|Incomplete)$/,
  inert: /^(var_dump|print_r|dump|parent\.(setUp|tearDown)\w*)$/,
};
