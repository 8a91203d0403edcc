// Policies, contracts and locks as bytes.
import { existsSync, symlinkSync, truncateSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { onDisk } from '../../src/contract/on-disk.ts';
import { parseContract } from '../../src/contract/parse-contract.ts';
import { readPolicy } from '../../src/contract/policy.ts';
import { issuedTo, readVersion } from '../../src/contract/version.ts';
import { withRepository } from '../../src/git/repository.ts';
import { decodeName, encodeName, toText } from '../../src/model/decode.ts';
import { TOO_LARGE } from '../../src/model/size.ts';
import { CONFIG, CONTRACT, LOCK } from '../support/library.ts';
import { repository, scratch } from '../support/repo.ts';

const holding = (files) => ({ bytesUpTo: (path) => files[path] });
const latin1 = (text) => Buffer.from(text, 'latin1');
const NOT_UTF8 = 'This line is not valid UTF-8.';

describe('a policy', () => {
  test.each([
    ['UTF-16', Buffer.from('\uFEFFprotected: [données/**]\r\n', 'utf16le')],
    ['a Latin-1 comment', Buffer.concat([latin1('# Règles\n'), Buffer.from('protected: [données/**]\n')])],
  ])('is read in spite of %s', async (_, bytes) => {
    expect((await readPolicy(holding({ [CONFIG]: bytes }))).value.protected).toEqual(['données/**']);
  });

  test('is refused at the first value that cannot be decoded', async () => {
    const bytes = latin1('# Règles\nprotected:\n  - a\n  - données/**\n');
    expect((await readPolicy(holding({ [CONFIG]: bytes }))).problems).toMatchObject([{ line: 4, message: NOT_UTF8 }]);
  });

  test.skipIf(!existsSync('/dev/zero'))('is refused by its size, or for having no end', async () => {
    const [huge, endless] = [scratch().write(CONFIG, ''), scratch().write('.agent-gate/other', '')];
    truncateSync(huge.path(CONFIG), 2 ** 32);
    symlinkSync('/dev/zero', endless.path(CONFIG));
    for (const { dir } of [huge, endless]) {
      expect((await readPolicy(onDisk(dir))).problems).toMatchObject([{ message: 'The file is larger than 1 MiB.' }]);
    }
  });
});

describe('a Latin-1 contract', () => {
  const written = (goal, scope) => latin1(`goal: ${goal}\ntasks:\n  - {id: T1, scope: [${scope}], verify: npm test}\n`);
  async function frozen(bytes) {
    const { digest } = (await parseContract(CONTRACT, toText(bytes))).value;
    const lock = Buffer.from(JSON.stringify({ version: 1, contract: digest, tests: {}, vaults: {} }));
    return readVersion(holding({ [CONTRACT]: bytes, [LOCK]: lock }), 'task');
  }

  test('is refused until it is frozen, and after that only for what decides', async () => {
    const draft = await readVersion(holding({ [CONTRACT]: written('Réparer', 'src') }), 'task');
    expect(draft.problems).toMatchObject([{ path: CONTRACT, line: 1, message: NOT_UTF8 }]);
    expect((await frozen(written('Réparer', 'src'))).problems).toEqual([]);
    expect((await frozen(written('Mend', 'données'))).problems).toMatchObject([{ line: 3, message: NOT_UTF8 }]);
  });

  test('may be issued to any branch if its `branch` cannot be decoded', () => {
    expect(issuedTo({ path: CONTRACT, text: toText(latin1('branch: é/*')), fault: 'undecodable' })).toBe('unknown');
  });
});

test('git gives sizes, and goes on after a blob that is refused', async () => {
  const repo = repository({ large: 'x'.repeat(300_000), small: 'text', empty: '' });
  const answers = await withRepository(repo.dir, async ({ treeOf }) => {
    const tree = await treeOf('HEAD');
    const texts = [tree.text('small'), tree.text('empty'), tree.text('large').then(({ length }) => length)];
    return Promise.all([tree.bytesUpTo('large', 1000), ...texts, tree.size('large'), tree.size('none')]);
  });
  expect(answers).toEqual([TOO_LARGE, 'text', '', 300_000, 300_000, undefined]);
});

test('any file name comes back from its text unchanged', () => {
  const parts = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.constantFrom(...['é', '\uFFFD', '\uEFE9', '😀'].map((text) => Buffer.from(text))),
  );
  const names = fc.array(parts).map((list) => Buffer.concat(list));
  fc.assert(
    fc.property(names, (name) => encodeName(decodeName(name)).equals(name)),
    { seed: 1 },
  );
});
