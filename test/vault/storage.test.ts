import { readFileSync, symlinkSync } from 'node:fs';
import { armor, Encrypter, generateX25519Identity, identityToRecipient } from 'age-encryption';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GateError } from '../../src/model/error.ts';
import { KeyError, parseKey } from '../../src/vault/keys.ts';
import { placeFiles } from '../../src/vault/plain-files.ts';
import { saveSuite } from '../../src/vault/store.ts';
import { DamagedSuite, isSafePath, openSuite, sealSuite } from '../../src/vault/suite.ts';
import { readWakerVault } from '../../src/vault/waker.ts';
import { PROJECT, scratch } from '../support/repo.ts';

const identity = await generateX25519Identity();
const recipient = await identityToRecipient(identity);
const key = { identities: [identity], source: 'the test' };
const file = (path, content = 'canary') => ({ path, content: Buffer.from(content), executable: false });
const suite = { name: 'fines', files: [file('test/a.js')] };
const sealed = await sealSuite(suite, identity);
const open = (text, withKey = key) => openSuite('fines', Buffer.from(text), withKey);
const SEEDED = { seed: 4, numRuns: 40 };

async function encrypted(plain) {
  const encrypter = new Encrypter();
  encrypter.addRecipient(recipient);
  return armor.encode(await encrypter.encrypt(plain));
}

describe('a key', () => {
  test.each([
    ['bare', identity],
    ['a key file from Windows', `\uFEFF# public key: ${recipient}\r\n${identity}\r\n`],
    ['a key file on one line', `# public key: ${recipient} ${identity}`],
    ['in quotes', ` "${identity}"\n`],
    ['in lower case', identity.toLowerCase()],
  ])('is read %s', async (_, text) => {
    expect((await parseKey(text, 'here')).identities).toEqual([identity]);
  });

  test.each([
    [recipient, 'public key'],
    ['hunter2', 'no age key'],
    [identity.slice(0, -3), 'cut short'],
  ])('that is none is named, not quoted (%#)', async (text, cause) => {
    const { message } = await parseKey(text, 'here').catch((error) => error);
    expect(message).toContain(cause);
    expect(message).not.toContain(text);
  });

  test('may hold several identities', async () => {
    const other = await generateX25519Identity();
    expect((await open(sealed, await parseKey(`${other}\n${identity}\n`, 'here'))).identity).toBe(identity);
    await expect(open(sealed, await parseKey(other, 'here'))).rejects.toThrow(KeyError);
  });
});

describe('a suite', () => {
  test('gives back any bytes, whatever git does to its line ends', () =>
    fc.assert(
      fc.asyncProperty(fc.uint8Array(), async (bytes) => {
        const files = [file('a.bin', bytes)];
        const text = await sealSuite({ name: 'fines', files }, identity);
        expect((await open(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).files).toEqual(files);
      }),
      SEEDED,
    ));

  test('that is damaged anywhere is refused with an error of ours', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(sealed.length - 3), fc.constantFrom('', 'AA', '!', '\0'), async (at, junk) => {
        await expect(open(sealed.slice(0, at) + junk + sealed.slice(at + 1))).rejects.toThrow(GateError);
      }),
      SEEDED,
    ));

  test.each([
    'canary',
    '{"version":1,"files":"canary"}',
    JSON.stringify({ version: 1, name: 'x', files: [{ path: '../canary', content: '' }] }),
  ])('that holds %s is refused without quoting it', async (plain) => {
    const error = await open(await encrypted(plain)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(DamagedSuite);
    expect(error.message).not.toContain('canary');
  });

  test('of a later format asks for an upgrade', async () => {
    await expect(open(await encrypted('{"version":2}'))).rejects.toThrow('Upgrade agent-gate');
  });

  test('of format 1 opens', async () => {
    const sample = (name) => readFileSync(`${PROJECT}/test/formats/suite-1/${name}`, 'utf8');
    const opened = await open(sample('fines.age'), await parseKey(sample('sample-key.txt'), 'the sample'));
    expect(opened).toMatchObject({ sealedAs: 'fines', command: 'node --test', files: [{ path: 'test/late.test.js' }] });
    expect(opened.files[0].content.toString()).toContain('fine(4)');
  });
});

test.each([
  '',
  '/etc/x',
  '../x',
  'a/../../x',
  'a//b',
  'C:/x',
  'a\\..\\x',
  '.git/config',
  'a/.GIT./x',
  'git~1/x',
  '.agent-gate/x',
])('%j is no path for a hidden file', (path) => expect(isSafePath(path)).toBe(false));

test('no link leads a write out of its folder', async () => {
  const folder = scratch().write({ '../outside/b.js': 'theirs', 'plain/c.js/inner': '' });
  for (const link of ['test', '.agent-gate']) symlinkSync('../outside', folder.path(link));
  symlinkSync('../outside/b.js', folder.path('b.js'));
  const paths = ['test/a.js', 'b.js', 'plain/c.js'];
  placeFiles(
    folder.dir,
    paths.map((path) => file(path)),
  );
  await expect(saveSuite(folder.dir, suite, identity)).rejects.toThrow('symbolic link');
  expect(paths.map((path) => folder.read(path))).toEqual(['canary', 'canary', 'canary']);
  expect(folder.sh('ls -A ../outside; cat ../outside/b.js')).toBe('b.js\ntheirs');
});

test('a suite that another command has written meanwhile is not overwritten', async () => {
  const folder = scratch().write('.agent-gate/vault/fines.age', sealed);
  await expect(saveSuite(folder.dir, suite, identity)).rejects.toThrow('Another program changed');
  await saveSuite(folder.dir, suite, identity, await open(sealed));
  await expect(saveSuite(folder.dir, suite, identity, await open(sealed))).rejects.toThrow('Another program changed');
});

test('any faulty waker manifest is refused with an error of ours', () => {
  const folder = scratch().write('suites/fines/test_a.py', '');
  const or = (sound) => fc.oneof(sound, sound, fc.jsonValue());
  const name = or(fc.constantFrom('test_a.py', '..', 'a\0', 'x'.repeat(300)));
  const entry = or(fc.record({ files: or(fc.array(or(fc.record({ name, sha256: fc.jsonValue() })))) }));
  const manifest = or(fc.record({ suites: or(fc.dictionary(fc.constantFrom('fines', '..', '__proto__'), entry)) }));
  fc.assert(
    fc.property(manifest, (data) => {
      folder.write('manifest.json', JSON.stringify(data));
      expect(() => readWakerVault(folder.dir, folder.dir)).toThrow(GateError);
    }),
    { ...SEEDED, numRuns: 300 },
  );
});
