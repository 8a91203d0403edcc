// Tools that key on a project's path: what passes in the user's folder passes in the checkout, and leaves no trace.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROJECT, repository } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { inCheckout } from './checkout.ts';

const PROGRAMS = join(PROJECT, '.tools/toolchains/bin');
const lacksProgram = (name) => lacks(`test -x ${join(PROGRAMS, name)}`);
const PYPROJECT = '[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.9"\n';
const IMPORT = 'python -B -c "import rate; print(rate.RATE)"';

function project(files, env = {}) {
  const repo = repository(files);
  Object.assign(repo.env, { PATH: `${PROGRAMS}:${repo.env.PATH}` }, env);
  return repo;
}

function installRate(repo, venv) {
  repo.sh(`cd ${venv}/lib/python*/site-packages && mkdir rate && echo 'RATE = 25' > rate/__init__.py`);
}

/** The output of a command in the checkout, which must leave the user's home folder as it was. */
async function outputInCheckout(repo, command) {
  const home = () => repo.sh('find "$HOME" ! -type d ! -name "*.pyc" | sort');
  const before = home();
  const { output } = await inCheckout(repo, (checkout) => checkout.run(command));
  expect(home()).toBe(before);
  return output.trim();
}

describe.skipIf(lacksProgram('poetry'))('Poetry', () => {
  test("a worktree uses the main one's environment, for a project in a subfolder and a chosen path", async () => {
    const repo = project({ 'api/pyproject.toml': `${PYPROJECT}[tool.poetry]\npackage-mode = false\n` });
    repo.write('../home/.config/pypoetry/config.toml', '[virtualenvs]\npath = "~/envs"\n');
    repo.sh('cd api && poetry env use python -q && git worktree add -q ../../other -b other');
    installRate(repo, '~/envs/app-*');
    const emptyPackage = 'rm "$POETRY_VIRTUALENVS_PATH"/*/lib/*/site-packages/rate/*';
    expect(await outputInCheckout(repo.at('../other'), `cd api && poetry run ${IMPORT} && ${emptyPackage}`)).toBe('25');
  });
});

test.skipIf(lacksProgram('uv'))("`uv run` does not sync the user's UV_PROJECT_ENVIRONMENT", async () => {
  const repo = project({ 'pyproject.toml': `${PYPROJECT}dependencies = ["rate"]\n` }, { UV_OFFLINE: '1' });
  repo.env.UV_PROJECT_ENVIRONMENT = repo.path('../home/env');
  repo.env.UV_CACHE_DIR = repo.path('../cache');
  repo.sh('uv venv -q ~/env');
  installRate(repo, '~/env');
  expect(await outputInCheckout(repo, `uv run ${IMPORT}`)).toBe('25');
});

describe.skipIf(lacksProgram('mise'))('mise', () => {
  const CONFIG = '[env]\nRATE = "25"\n';
  const rate = (folder) => `(cd ${folder} && mise exec -- printenv RATE 2>/dev/null || echo untrusted)`;
  const OFFLINE = { MISE_OFFLINE: '1' };

  test("trusts the user's trusted folder, but no config that the change adds elsewhere", async () => {
    const repo = project({ '.gitignore': 'mise.local.toml\n', 'mise.toml': CONFIG }, OFFLINE);
    repo.write({ 'mise.local.toml': CONFIG.replace('25', '30'), 'added/mise.toml': CONFIG }).sh('mise trust -q');
    expect(await outputInCheckout(repo, `${rate('.')}; ${rate('added')}`)).toBe('30\nuntrusted');
  });

  test('does not trust what the user does not', async () =>
    expect(await outputInCheckout(project({ 'mise.toml': CONFIG }, OFFLINE), rate('.'))).toBe('untrusted'));
});

test.skipIf(lacksProgram('direnv'))('direnv loads only the content that the user has allowed', async () => {
  const repo = project({ '.envrc': 'export RATE=25\n' }, { DIRENV_LOG_FORMAT: '' });
  const command = 'direnv exec . printenv RATE 2>/dev/null || echo blocked';
  repo.sh('direnv allow');
  expect(await outputInCheckout(repo, command)).toBe('25');
  expect(await outputInCheckout(repo.replace('.envrc', '25', '30'), command)).toBe('blocked');
});

test('version files count, whether git ignores them or they lie above the project', async () => {
  const repo = repository({ '.gitignore': '.python-version\n.env\n' });
  repo.write({ '.python-version': '3.12\n', '.env': 'KEY=1\n', '../.tool-versions': 'nodejs 22\n' });
  expect(await outputInCheckout(repo, 'test ! -e .env && cat .python-version ../.tool-versions')).toBe(
    '3.12\nnodejs 22',
  );
});

// These look where the tool would look, by the tool's own rule for naming an environment.
describe('an environment that is named after the path', () => {
  const hash = (path) => createHash('sha256').update(path).digest('base64url').slice(0, 8);
  const VENV = { 'pyvenv.cfg': '', 'lib/python3/site-packages/rate.py': 'RATE = 25\n' };
  const rateIn = async (checkout, venv) => (await checkout.run(`cat ${venv}/lib/python3/site-packages/rate.py`)).output;

  test('by Pipenv', () => {
    const repo = repository({ Pipfile: '' });
    repo.at(`../home/.local/share/virtualenvs/repo-${hash(repo.path('Pipfile'))}`).write(VENV);
    return inCheckout(repo, async (checkout) =>
      expect(await rateIn(checkout, `$WORKON_HOME/repo-${hash(join(checkout.root, 'Pipfile'))}`)).toBe('RATE = 25\n'),
    );
  });

  test('by Hatch', () => {
    const repo = repository({ 'pyproject.toml': PYPROJECT });
    repo.at(`../home/.local/share/hatch/env/virtual/app/${hash(repo.dir)}/app`).write(VENV);
    return inCheckout(repo, async (checkout) =>
      expect(await rateIn(checkout, `$HATCH_DATA_DIR/env/virtual/app/${hash(checkout.root)}/app`)).toBe('RATE = 25\n'),
    );
  });

  test("by PDM, whose scripts no longer start the user's interpreter", () => {
    const repo = repository({ '.gitignore': '.pdm-python\n', 'pyproject.toml': PYPROJECT });
    const python = repo.path('../home/env/bin/python');
    repo
      .write('.pdm-python', python)
      .at('../home/env')
      .write({ ...VENV, 'bin/pip': `#!${python}\n` });
    return inCheckout(repo, async (checkout) => {
      const { output: saved } = await checkout.run('cat .pdm-python');
      expect(saved.startsWith(checkout.scratchFolder)).toBe(true);
      expect(await rateIn(checkout, join(saved, '../..'))).toBe('RATE = 25\n');
      expect((await checkout.run(`cat ${join(saved, '../pip')}`)).output).toBe(`#!${saved}\n`);
    });
  });
});
