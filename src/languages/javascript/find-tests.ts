// Tests as jest, vitest, mocha, jasmine, node:test, ava, tap and Playwright declare them.
import javascript from '@vscode/tree-sitter-wasm/wasm/tree-sitter-javascript.wasm?path';
import tsx from '@vscode/tree-sitter-wasm/wasm/tree-sitter-tsx.wasm?path';
import typescript from '@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm?path';
import { FALSE, fn, not, skip, string, TRUE } from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import { grammarAt } from '../../syntax/parser.ts';
import { argumentsOf, descendants, isNothing, kid, option, someNode } from '../../syntax/query.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { JAVASCRIPT_TEXT } from '../../test-diff/lexical.ts';
import { declared, define, type Frame, frame, lookUp, members, type TestDeclaration } from '../../test-diff/suite.ts';
import type { FoundTests, TestReader } from '../../test-diff/test-reader.ts';
import { AVA, CHAI, JEST, NODE_ASSERT, PLAYWRIGHT, SINON, SUPERTEST, TESTING_LIBRARY, TSPL } from './frameworks.ts';
import { applyMarkers, HOOK, MODIFIER, SUITE, TEST, wordsOf } from './markers.ts';
import { JAVASCRIPT } from './syntax.ts';

class Reader {
  readonly found: TestDeclaration[] = [];
  readonly #tree: Node;
  #focused = false;

  constructor(tree: Node) {
    this.#tree = tree;
  }

  statements(body: Node, outer: Frame): void {
    const all = body.kind === 'block' ? body.children : [body];
    const hoisted = all.filter(({ kind }) => /^(let|fn|class|import)$/.test(kind));
    for (const item of hoisted) define(outer, item);
    let own = outer;
    for (const item of all) {
      if (item.kind === 'class') this.found.push(...members(outer, item));
      else if (item.kind === 'fn' || item.kind === 'let') this.#function(item, own);
      else if (item.kind !== 'import' && !this.#statement(item, own)) {
        const exits = item.kind === 'if' ? kid(item, 1) : item;
        const leaves = [exits, ...(exits.kind === 'block' ? exits.children : [])].some(({ kind }) =>
          /^(return|jump)$/.test(kind),
        );
        if (leaves) own = this.#only(own, item.kind === 'if' ? not(kid(item, 0)) : FALSE, item);
        else define(outer, item);
      }
    }
  }

  #only(outer: Frame, condition: Node, { at }: Node): Frame {
    const own = frame(outer);
    own.steps.push(skip('skipped', not(condition), at));
    return own;
  }

  #declares(value: Node, own: Frame): boolean {
    return someNode(value, (item) => this.#declaration(item, own) !== undefined);
  }

  #declaration(value: Node, own: Frame): readonly Node[] | undefined {
    if (value.kind !== 'call' || value.children.length < 2) return undefined;
    const all = wordsOf(kid(value, 0), own);
    const words = /^(Deno|t|tap)$/.test(all[0]?.text ?? '') ? all.slice(1) : all;
    const [first = '', ...rest] = words.map(({ text }) => text);
    const known = (TEST.test(first) || SUITE.test(first)) && rest.every((word) => MODIFIER.test(word));
    const titled =
      /^(string|template|fn)$/.test(kid(value, 1).kind) || argumentsOf(value).some(({ kind }) => kind === 'fn');
    // `test.skip(({ browser }) => …, 'why')` marks the tests around it.
    const marker = rest.length > 0 && kid(value, 1).kind === 'fn' && kid(value, 2).kind === 'string';
    return known && titled && !marker ? words : undefined;
  }

  /** A function that declares tests counts where something calls it. Any other is a helper. */
  #function(statement: Node, own: Frame): void {
    const [title, value] =
      statement.kind === 'fn' ? [statement.text, statement] : [kid(statement, 0).text, kid(statement, 1)];
    if (value.kind !== 'fn' || !this.#declares(value, own)) {
      if (!own.parent && title && !isNothing(value))
        this.found.push(...declared(frame(own), title, value, 'helper', statement.at));
      return;
    }
    const uses = [...descendants(this.#tree)].filter(({ kind, text }) => kind === 'name' && text === title);
    if (uses.length > (statement.kind === 'let' ? 1 : 0)) this.statements(kid(value, 1), frame(own));
  }

  #statement(statement: Node, own: Frame): boolean {
    let value = /^(await|return)$/.test(statement.kind) ? kid(statement, 0) : statement;
    while (
      value.kind === 'call' &&
      /^(timeout|retries|slow)$/.test(kid(value, 0).text) &&
      kid(kid(value, 0), 0).kind === 'call'
    )
      value = kid(kid(value, 0), 0);
    const words = this.#declaration(value, own);
    if (words) return this.#declare(value, words, own);
    const hook = value.kind === 'call' ? wordsOf(kid(value, 0), own).find(({ text }) => HOOK.test(text)) : undefined;
    const action = argumentsOf(value).find(
      ({ kind }) => kind === 'fn' || (kind === 'name' && /^(bef|aft)/.test(hook?.text ?? '')),
    );
    if (hook && action) return (/after|down/i.test(hook.text) ? own.after : own.before).push(action) > 0;
    return this.#declares(value, own) ? this.#nested(value, own) : this.#shared(value, own);
  }

  /** A call of a function that declares tests: what it is given is compared as a test of its own. */
  #shared(value: Node, own: Frame): boolean {
    const callee = value.kind === 'call' && kid(value, 0).kind === 'name' ? lookUp(own, kid(value, 0).text) : undefined;
    const titled = kid(value, 1).kind === 'string' && value.kind === 'call' && value.children.at(-1)?.kind === 'fn';
    const wrapper = titled && /^(it|test|should|describe)|(Test|It)$/.test(kid(value, 0).text) && callee?.kind !== 'fn';
    if (!value.at || !(wrapper || (callee?.kind === 'fn' && this.#declares(callee, own)))) return false;
    const given = node('call', [node('name', [], 'check'), ...argumentsOf(value).slice(titled ? 1 : 0)], '', value.at);
    // Only the title is cut short. The whole call is compared.
    const title =
      kid(value, 1).kind === 'string' ? kid(value, 1).text : textOf(value.at).replace(/\s+/g, ' ').slice(0, 80);
    this.found.push(...declared(frame(own), title, fn('', [], given), 'test', value.at));
    return true;
  }

  /** Tests inside a loop, a condition or a callback. */
  #nested(value: Node, outer: Frame): true {
    const [first, second, third] = [kid(value, 0), kid(value, 1), kid(value, 2)];
    const own = frame(outer);
    if (value.kind === 'if' || value.kind === 'choice') {
      this.statements(second, this.#only(outer, first, value));
      this.statements(third, this.#only(outer, not(first), value));
    } else if (value.kind === 'op')
      this.statements(second, this.#only(outer, value.text === '&&' ? first : not(first), value));
    else if (value.kind === 'loop') {
      own.tables.push({ pattern: first, rows: second });
      this.statements(third, own);
    } else if (value.kind === 'call' && /^(forEach|map)$/.test(first.text) && second.kind === 'fn') {
      own.tables.push({ pattern: kid(kid(second, 0), 0), rows: kid(first, 0) });
      this.statements(kid(second, 1), own);
    } else if (value.kind === 'fn' || value.kind === 'block')
      this.statements(value.kind === 'fn' ? second : value, own);
    else for (const part of value.children) if (this.#declares(part, outer)) this.#statement(part, outer);
    return true;
  }

  #declare(value: Node, words: readonly Node[], outer: Frame): true {
    const args = argumentsOf(value);
    const [heading = NOTHING, ...rest] = args[0]?.kind === 'fn' ? [string(''), ...args] : args;
    const title = heading.kind === 'string' || !heading.at ? heading.text : textOf(heading.at).replace(/^`|`$/g, '');
    const options = rest[0]?.kind === 'map' ? rest[0].children : [];
    const [callee = NOTHING, ...given] = rest
      .slice(rest[0]?.kind === 'map' ? 1 : 0)
      .filter(({ kind }, index) => index > 0 || kind !== 'number');
    const suite = words.some(({ text }) => SUITE.test(text));
    const own = frame(outer, suite ? title : undefined);
    applyMarkers(own, words, options, callee, value.at);
    if (isNothing(callee)) own.steps.push(skip('skipped', TRUE, value.at));
    const outside = this.#focused;
    const only = option(options, 'only');
    this.#focused ||=
      words.some(({ text }) => /^(only|fit|fdescribe)$/.test(text)) || (only !== undefined && only.hash !== FALSE.hash);
    if (suite) this.statements(kid(callee.kind === 'name' ? NOTHING : callee, 1), own);
    else if (value.at) {
      // ava hands a macro the arguments that follow it.
      const context = node('name', [], 't');
      const body =
        callee.kind !== 'fn' && given.length > 0
          ? fn('', [context], node('return', [node('call', [callee, context, ...given], '', value.at)], '', value.at))
          : callee;
      this.found.push({
        frame: own,
        title,
        body,
        at: value.at,
        role: 'test',
        focused: this.#focused,
        computed: heading.kind !== 'string',
      });
    }
    this.#focused = outside;
    return true;
  }
}

function find(tree: Node): FoundTests {
  const [root, reader] = [frame(), new Reader(tree)];
  reader.statements(tree, root);
  const focus = reader.found.find(({ focused }) => focused);
  for (const test of reader.found)
    if (focus && !test.focused && test.role === 'test') test.frame.steps.push(skip('unfocused', TRUE, focus.at));
  return { root, declared: reader.found };
}

export const JAVASCRIPT_TESTS: TestReader = {
  lexical: JAVASCRIPT_TEXT,
  async parse(source) {
    const grammars = /\.[cm]?ts$/.test(source.path)
      ? [typescript]
      : source.path.endsWith('.tsx')
        ? [tsx]
        : [javascript, tsx];
    let parsed = (await grammarAt(grammars[0] ?? tsx)).file(source);
    // Flow's types are close to TypeScript's.
    if (parsed.damaged && grammars[1]) parsed = (await grammarAt(grammars[1])).file(source);
    return { tree: JAVASCRIPT.one(parsed.root), damaged: parsed.damaged, tooDeep: parsed.tooDeep };
  },
  find,
  collected({ path, text }) {
    if (/(^|\/)(node_modules|_*fixtures?_*|_*snapshots_*|__mocks__|\.[^/]+)\//.test(path)) return 0;
    if (/[._-](test|spec|cy|e2e)\.\w+$|[a-z]Spec\.\w+$|(^|\/)(__tests__\/|test(-[^/]+)?\.\w+$)/.test(path)) return 2;
    if (/(^|\/)(helpers?\/|support\/|_[^/]+$)/.test(path)) return 0;
    return /(^|\/)test\//.test(path) && /['"](ava|tap|node:test)['"]/.test(text) ? 2 : 1;
  },
  frameworks: [PLAYWRIGHT, TESTING_LIBRARY, JEST, CHAI, SINON, NODE_ASSERT, TSPL, AVA, SUPERTEST],
  importsNames: true,
  libraries: { assert: 'assert', 'assert/strict': 'assert.strict', chai: 'chai', 'power-assert': 'assert' },
};
