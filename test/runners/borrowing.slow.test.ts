// In each case the user's folder holds other code than the judged commit, and the tests must see the commit's.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { movedMap } from '../../src/toolchains/yarn/execution.ts';
import { CONFIG } from '../support/library.ts';
import { PROJECT, repository } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { CARGO, inCheckout } from './checkout.ts';
import { judged } from './judge.ts';

/** Commits a fault, returns the folder to main, and judges the commit from there. */
async function expectFaultFound(repo, file, options) {
  repo.replace(file, '25', '30').commit().sh('git checkout -q main');
  const report = await judged(repo, { head: { revision: 'agent/work' }, ...options });
  expect(report.rules).toEqual(['verify.failed error']);
  expect(report.commands.filter(({ purpose }) => purpose === 'test')).toMatchObject([
    { tree: 'head', tests: { failed: 1 } },
    { tree: 'base', tests: { passed: 1 } },
  ]);
  expect(repo.sh('git status --short')).toBe('');
}

describe('JavaScript', () => {
  const RATE = 'packages/rate/index.js';
  const PNPM = `node ${join(PROJECT, 'node_modules/pnpm/bin/pnpm.cjs')}`;
  const spec = (name) => `require('node:test')('rate', () => require('node:assert').equal(require('${name}'), 25));\n`;
  const workspace = (range, files) =>
    repository({
      '.gitignore': 'node_modules/\ndist/\n*-lock.*\n',
      [CONFIG]: { test: 'node --test packages/app/test.js' },
      'package.json': { name: 'root', workspaces: ['packages/*'] },
      'pnpm-workspace.yaml': 'packages: [packages/*]\n',
      'packages/rate/package.json': { name: '@library/rate', version: '1.0.0' },
      [RATE]: 'module.exports = 25;\n',
      'packages/app/package.json': { name: 'app', version: '1.0.0', dependencies: { '@library/rate': range } },
      'packages/app/test.js': spec('@library/rate'),
      ...files,
    });
  const npm = (repo) => repo.sh('npm install --no-audit') && repo;

  test('an npm workspace', () => expectFaultFound(npm(workspace('*')), RATE));

  test.each([
    ['a pnpm workspace', 'workspace:*'],
    ["pnpm's copy of a local folder", 'file:../rate'],
  ])('%s', (_, range) => {
    const repo = workspace(range);
    repo.sh(`${PNPM} install --offline`);
    return expectFaultFound(repo, RATE);
  });

  test('an installed plugin that loads a workspace package', () => {
    const repo = npm(workspace('*', { 'packages/app/test.js': spec('plugin') })).write({
      'node_modules/plugin/package.json': { name: 'plugin', peerDependencies: { '@library/rate': '*' } },
      'node_modules/plugin/index.js': "module.exports = require('@library/rate');\n",
    });
    return expectFaultFound(repo, RATE);
  });

  test.each(['inner', '../beside'])("a new worktree in %s borrows the main one's packages", (place) => {
    const repo = npm(workspace('*'));
    repo.write('.git/info/exclude', 'inner\n').sh(`git worktree add -q ${place} -b other`);
    return expect(judged(repo.at(place).replace(RATE, '25', '30'))).resolves.toMatchObject({
      rules: ['verify.failed error'],
    });
  });

  describe('a package that has to be built', () => {
    const BUILD = 'mkdir -p packages/rate/dist && cp packages/rate/index.js packages/rate/dist';
    const built = (setup) => {
      const repo = npm(
        workspace('*', {
          [CONFIG]: { test: 'node --test packages/app/test.js', setup },
          'packages/rate/package.json': { name: '@library/rate', version: '1.0.0', exports: './dist/index.js' },
        }),
      );
      repo.sh(BUILD);
      return repo;
    };
    test('cannot be judged without `setup`', () => expect(judged(built())).rejects.toThrow('needs packages/rate/dist'));
    test('is built anew by `setup`', () => expectFaultFound(built(BUILD), RATE));
  });

  test("a test file that loads only the user's build is not excused as broken on the base", async () => {
    const files = {
      [CONFIG]: { test: 'node --test' },
      'a.test.js': "require('./dist/rate');",
      'b.test.js': spec(`./${RATE}`),
    };
    const repo = repository({ '.gitignore': 'dist\n', [RATE]: 'module.exports = 25;\n', ...files });
    await expect(judged(repo.write('dist/rate.js', '').append(RATE, '\n'))).rejects.toThrow('needs dist');
  });

  test.each([
    ['./packages/rate/', './packages/rate/'],
    ['./.yarn/__virtual__/a-virtual-1/0/cache/a.zip/', './.yarn/__virtual__/a-virtual-1/0/cache/a.zip/'],
    ['../.yarn/cache/a.zip/node_modules/a/', '../../../home/.yarn/cache/a.zip/node_modules/a/'],
    [
      './.yarn/__virtual__/a-virtual-1/2/.yarn/cache/a.zip/',
      './.yarn/__virtual__/a-virtual-1/4/home/.yarn/cache/a.zip/',
    ],
  ])("Yarn's map leads from the checkout to %s", (before, after) =>
    expect(movedMap(`"packageLocation": "${before}",`, '/home/repo', '/tmp/a/repo')).toBe(
      `"packageLocation": "${after}",`,
    ),
  );

  test("emptying node_modules in the checkout leaves the user's alone", async () => {
    const repo = workspace('*', { [CONFIG]: { test: 'test -d node_modules/a && rm -r node_modules/*' } });
    expect((await judged(repo.write('node_modules/a/index.js', ''))).verdict).toBe('pass');
    expect(repo.has('node_modules/a/index.js')).toBe(true);
  });

  test('a link in the change does not lead borrowed files out of the checkout', async () => {
    const repo = npm(workspace('*')).write('packages/app/node_modules/a/index.js', '').write('../outside/keep', '');
    repo.sh(
      `git rm -rq --cached packages/app && git update-index --add --cacheinfo 120000,$(printf ${repo.path('../outside')} | git hash-object -w --stdin),packages/app`,
    );
    await judged(repo, { head: { staged: true } });
    expect(repo.sh('ls ../outside')).toBe('keep');
  });
});

describe.skipIf(lacks('python3 -m venv --help'))('Python', () => {
  const RATE = 'src/library/__init__.py';
  /** What setuptools writes for a project that it cannot put on the path. */
  const finder = (repo) => `import sys, importlib.util
class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        return importlib.util.spec_from_file_location(name, "${repo.path(RATE)}") if name == "library" else None
sys.meta_path.append(Finder)
`;
  const INSTALLS = {
    'a path file': (repo) => ({ 'library.pth': `${repo.path('src')}\n` }),
    'an import hook': (repo) => ({
      'library.pth': 'import __editable___library\n',
      '__editable___library.py': finder(repo),
    }),
    'a release': (repo) => ({ 'library/__init__.py': repo.read(RATE), 'Library-1.dist-info/METADATA': '' }),
    'a copy': (repo) => ({
      'library/__init__.py': repo.read(RATE),
      'library-1.dist-info/direct_url.json': { url: `file://${repo.dir}`, dir_info: {} },
    }),
  };
  function installed(venv, how, command) {
    const repo = repository({
      '.gitignore': '.venv/\n__pycache__/\n',
      [CONFIG]: { test: `${command} -m unittest discover tests` },
      'pyproject.toml': '[project]\nname = "library"\n',
      [RATE]: 'RATE = 25\n',
      'tests/test_rate.py':
        'import unittest, library\nclass Rate(unittest.TestCase):\n    def test_rate(self): self.assertEqual(library.RATE, 25)\n',
    });
    const site = repo.sh(`python3 -m venv --without-pip ${venv} && echo ${venv}/lib/*/site-packages`);
    repo.at(site).write(INSTALLS[how](repo));
    return repo;
  }

  test("the project's environment is used though nobody activated it", () => {
    const repo = installed('.venv', 'a path file', 'python3');
    return expectFaultFound(repo.replace('.venv/pyvenv.cfg', 'packages = false', 'packages = true'), RATE);
  });

  test.each(['.venv', '.venv/lib', '.venv/lib/python/site-packages/zz-agent-gate.pth'])(
    'a link in the change at %s does not lead the probe out of the checkout',
    async (path) => {
      const site = 'lib/python/site-packages';
      const repo = repository({ '.gitignore': '.venv\n', [CONFIG]: { test: 'test -e .gitignore' } });
      repo.write({ '.venv/pyvenv.cfg': '', [`.venv/${site}/a.py`]: '', [`../.venv/${site}/keep`]: '' });
      const link = `$(printf ${repo.path(`../${path}`)} | git hash-object -w --stdin)`;
      repo.sh(`git update-index --add --cacheinfo 120000,${link},${path}`);
      expect((await judged(repo, { head: { staged: true } })).runs).toContain('head');
      expect(repo.sh(`ls ../.venv/${site}`)).toBe('keep');
    },
  );

  describe.each(Object.keys(INSTALLS))('installed through %s', (how) => {
    test('in a virtual environment in the project', () =>
      expectFaultFound(installed('.venv', how, '. .venv/bin/activate && PYTHONPATH=tests python'), RATE));

    test('in an active one elsewhere', () => {
      const repo = installed('../venv', how, 'python');
      return expectFaultFound(repo, RATE, { env: { PATH: `${repo.path('../venv/bin')}:${repo.env.PATH}` } });
    });
  });
});

test.skipIf(lacks('cargo --version'))(
  "cargo uses the user's build of other people's crates, and never of its own",
  () => {
    const manifest = (name) => `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n`;
    const repo = repository({
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': `${manifest('library')}[dependencies]\nrate = "1"\n`,
      'src/lib.rs': 'pub use rate::*;\n',
    }).write({
      '../home/.cargo/config.toml': '[source]\ncrates-io.replace-with = "local"\nlocal.directory = "crates"\n',
      '../home/crates/rate/.cargo-checksum.json': { files: {} },
      '../home/crates/rate/Cargo.toml': manifest('rate'),
      '../home/crates/rate/src/lib.rs': '',
    });
    const state = () => repo.sh('find target -type f | sort | xargs cksum');
    repo.sh('cargo build', { env: CARGO });
    const before = state();
    const compiled = async (checkout, command) => (await checkout.run(command)).output.match(/(?<=Compiling )\w+/g);
    return inCheckout(
      repo,
      async (checkout) => {
        expect(await compiled(checkout, 'cargo build')).toEqual(['library']);
        expect(await compiled(checkout, 'rm -r target/debug/.fingerprint && RUSTC_BOOTSTRAP=1 cargo build')).toEqual([
          'rate',
          'library',
        ]);
        expect(state()).toBe(before);
      },
      { env: CARGO },
    );
  },
);
