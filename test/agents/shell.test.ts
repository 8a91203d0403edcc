import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shellEffects } from '../../src/agents/guard/shell-effects.ts';
import { keyFile } from '../../src/vault/key-file.ts';
import { scratch } from '../support/repo.ts';

const REFUSED = [
  'git commit --no-verify -m x',
  'git commit -nm x',
  'git commit -am x -n',
  'git commit --no-veri',
  `git commit --no-"verify"`,
  'git -C . -c user.name=x commit -n',
  '/usr/bin/git push --no-verify origin HEAD',
  'git merge --no-verify main',
  'xvfb-run -a git commit --no-verify',
  'conda run -n dev git commit --no-verify',
  'git -c core.hooksPath=/dev/null commit -m x',
  'git -c core.hookspath= push',
  'git config core.hooksPath /dev/null',
  'git config --local --unset core.hooksPath',
  'git config set core.hooksPath x',
  `git config alias.c 'commit -n'`,
  'git commit-tree HEAD^{tree} -m x',
  'HUSKY=0 git commit -m x',
  'env -u A LEFTHOOK=0 git push',
  'export HUSKY=0; git commit -m x',
  'SKIP=ruff,agent-gate git commit -m x',
  'GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=core.hooksPath GIT_CONFIG_VALUE_0=x git commit',
  'FLAG=--no-verify; git commit $FLAG',
  'if true; then (git add . && git commit -n); fi',
  'echo "$(git commit -n)"',
  'echo `git commit -n`',
  `bash -lc 'git commit --no-verify'`,
  `bash -euo pipefail -c "sh -c 'git commit -n'"`,
  `eval 'git commit -n'`,
  'sh <<EOF\ngit commit -n\nEOF',
  `echo 'git commit -n' | sh`,
  'git commit \\\n  --no-verify',
  'sudo -u me timeout 5 nice -n 3 command git commit -n',
  'echo x | xargs -n 1 git commit -n -m',
  'npx lefthook uninstall',
  'uv run --with x pre-commit uninstall',
  'agent-gate freeze cart',
  'npx --yes agent-gate@1 approve --key k',
  'pnpm exec agent-gate freeze cart',
  'npm exec -- agent-gate freeze cart',
  'yarn agent-gate uninstall',
  './node_modules/.bin/agent-gate vault edit cart',
  'node node_modules/agent-gate/dist/cli.cjs freeze cart',
  'sh .agent-gate/hooks/run.sh freeze cart',
  'agent-gate vault validate --reveal',
  'gh pr review 3 --approve',
  'agent-gate waive --key k --reason Fine',
  'gh issue view 12 | agent-gate plan cart --from - --freeze',
  `gh pr comment --body '/agent-gate waive 00 Fine'`,
  `gh pr comment --body '/agent-gate approve 00'`,
  'gh pr merge --admin',
  'printenv AGENT_GATE_VAULT_KEY',
  `cat '${keyFile()}'`,
];

const ALLOWED = [
  'git commit -m "Explain --no-verify"',
  'git commit -m --no-verify',
  'git commit -mn',
  'git commit -uno -m x',
  'git commit --amend --no-edit',
  'git commit -- -n',
  `git commit -m "$(cat <<'EOF'\nNever run\ngit commit --no-verify\nEOF\n)"`,
  'git push -n',
  'git merge -n --no-verify-signatures main',
  'git log -n 3 --grep=--no-verify',
  'git config core.hooksPath',
  'git config --get core.hooksPath',
  'git -c core.hooksPath=x status',
  'HUSKY=0 npm ci && git commit -m x',
  '(export HUSKY=0; npm ci); git commit -m x',
  'SKIP=ruff git commit -m x',
  'echo git commit --no-verify',
  'grep -r "agent-gate freeze" docs # git commit -n',
  'pip freeze',
  'command -v agent-gate',
  'agent-gate freeze --help',
  'agent-gate log freeze',
  'agent-gate handoff "Please run agent-gate freeze"',
  'agent-gate vault list',
  `gh pr create --body 'A person says /agent-gate approve'`,
  'if (',
];

test.each(REFUSED)('refuses %j', (line) => expect(shellEffects(line, '/repo').bypass).toBeTypeOf('string'));
test.each(ALLOWED)('allows %j', (line) => expect(shellEffects(line, '/repo').bypass).toBeUndefined());

test.each([
  ['echo x > a; echo y >> "b c"', 'write /repo/a, write /repo/b c'],
  ['cd src && cat > a <<EOF\nrm b\nEOF', 'write /repo/src/a'],
  ['(cd src); echo > a', 'write /repo/a'],
  ['npm test 2>&1 >&2 < a | tee run.log', ''],
  ['F=a; echo > $F.js', 'write /repo/a.js'],
  ['echo > $OUT; cd "$(mktemp -d)"; echo > ../a; echo > /b', 'write /b'],
  ['for f in a; do rm $f; done; touch {a,b}', ''],
  ['rm -f a; echo > a; echo > b; rm b', 'delete /repo/a, write /repo/a, delete /repo/b'],
  ['cp -r a b c/; mv d e', 'write /repo/c/a, write /repo/c/b, write /repo/e, delete /repo/d'],
  ['rm -rf -- -a; git -C src rm b; git rm --cached c', 'delete /repo/-a, delete /repo/src/b'],
  ['chmod -x a; dd if=b of=c; truncate -s 0 d', 'write /repo/a, write /repo/c, write /repo/d'],
  ['apply_patch <<E\n*** Update File: a\n*** Move to: b\nE', 'delete /repo/a, write /repo/b'],
  ['ls | xargs -I{} rm {}', ''],
])('%j writes %j', (line, expected) => {
  const { files } = shellEffects(line, '/repo');
  expect(files.map(({ kind, path }) => `${kind} ${path}`).join(', ')).toBe(expected);
});

test.each([
  [`sed -i.bak -e s/a/b/ plain none; sed -n p tool; sed -i '' 's/.*/b/' tool *.js`, 'plain, tool, *.js'],
  [`perl -pi -e 's/a/b/' plain; perl -Mstrict -e 1 tool`, 'plain'],
  ['chmod +x plain tool; chmod 0644 plain tool', 'plain, tool'],
  ['chmod go-w plain tool; chmod a-x,u+r plain tool', 'tool'],
  ['echo > plain; rm plain', 'plain, plain'],
])('among existing files, %j changes %j', (line, expected) => {
  const folder = scratch();
  folder.sh('touch plain tool && chmod +x tool');
  const { files } = shellEffects(line, folder.dir);
  expect(files.map(({ path }) => path.slice(folder.dir.length + 1)).join(', ')).toBe(expected);
});

test('quoted text is never taken for a command, and noise never hides one', () => {
  const pieces = [
    ...'\'"`$(){}[]|&;<>\\\n #=*',
    'git commit -n',
    'sh -c',
    'eval',
    'env',
    'cd',
    'rm',
    '<<E',
    'if',
    'npx',
  ];
  const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((parts) => parts.join(''));
  const holds = (text) => {
    expect(shellEffects(`echo '${text.replaceAll("'", `'\\''`)}'`, '/repo')).toEqual({ files: [], folders: [] });
    expect(shellEffects(`git push --no-verify\n${text}`, '/repo').bypass).toContain('git push');
  };
  fc.assert(fc.property(noise, holds), { seed: 7, numRuns: 1500 });
});

test('deep nesting is no trouble', () => {
  const nested = `${'$('.repeat(5000)}x${')'.repeat(5000)}; ${'eval '.repeat(5000)}x; ${'env '.repeat(2000)}git commit -n`;
  expect(shellEffects(`git push --no-verify; ${nested}`, '/repo').bypass).toContain('git push');
});
