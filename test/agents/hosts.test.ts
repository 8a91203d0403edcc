// Who runs a hook, in which shell, and where the agent has been working.
import { describe, expect, test, vi } from 'vitest';
import { AGENTS } from '../../src/agents/agents.ts';
import { asPosixLine } from '../../src/agents/guard/powershell.ts';
import { answerHook } from '../../src/agents/hook.ts';
import { hookCommand } from '../../src/setup/hook-command.ts';
import { CONFIG, contract, library, OTHER, SPEC, stray } from '../support/library.ts';
import { PROJECT } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { hook, STOP, tool } from './events.ts';

const SNEAK = 'git commit --no-verify -m x';
const PWSH = `${PROJECT}/.tools/shells/bin/pwsh`;
const PWSH_ENV = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
const decision = (reply) => reply?.hookSpecificOutput?.permissionDecision ?? reply?.permissionDecision;

describe('PowerShell commands', () => {
  test.each([
    ['$env:HUSKY = "0"; git commit -m "a; b"', "export HUSKY=0\ngit commit -m 'a; b'"],
    ["$out = & 'git.exe' commit `\n  -n 2>&1", 'git.exe commit -n'],
    ['Set-Content -Encoding utf8 -Path src\\a.js -Value "b.js"', 'tee src/a.js'],
    ["@'\ngit commit -n\n'@ | Out-File -Force a.txt", '"$unknown"\ntee a.txt'],
    ['Move-Item -Destination b a', 'mv a b'],
    ['echo "it is $x" > $file # rm a', ': > "$unknown"\necho "$unknown"'],
    ['New-Item -ItemType Directory out', ':'],
  ])('%j is read as %j', (line, posix) => {
    expect(asPosixLine(line)).toBe(posix);
  });

  test('are guarded as those of Bash are, and so are those of Monitor', async () => {
    const repo = library().freeze(contract());
    const answerTo = async (name, command) => decision(await hook(repo, tool(name, { command })));
    for (const name of ['Monitor', 'PowerShell']) expect(await answerTo(name, SNEAK)).toBe('deny');
    expect(await answerTo('PowerShell', `Remove-Item ${OTHER.replaceAll('/', '\\')}`)).toBe('deny');
    expect(
      await answerTo('PowerShell', 'cd src\\loans; Set-Content new.js x; git commit -m "no --no-verify"'),
    ).toBeUndefined();
  });
});

test.skipIf(lacks(`test -x ${PWSH}`))('the real PowerShell starts the hook commands, with and without a gate', () => {
  const repo = library();
  repo.sh('agent-gate init --yes --agent claude copilot --action town/agent-gate@v1');
  const input = JSON.stringify(tool('Bash', { command: SNEAK }));
  const inPwsh = (name) => {
    const env = { ...PWSH_ENV, LINE: hookCommand(name, AGENTS[name].settings) };
    return repo.at('src').sh(`${PWSH} -NoProfile -NonInteractive -Command "$LINE"`, { input, env });
  };
  for (const name of ['claude', 'copilot']) expect(inPwsh(name)).toContain('"deny"');
  repo.run('rm ../bin/agent-gate; git config --unset agent-gate.cli');
  expect(inPwsh('claude')).toContain('not found');
});

test("Claude Code's hook finds the project from outside it, whatever the folder's name", () => {
  const repo = library();
  repo.sh(
    `agent-gate init --yes --agent claude && git add -A && git commit -qnm Adopt && git worktree add -q --detach "../it's mine"`,
  );
  const options = {
    input: JSON.stringify(tool('Bash', { command: SNEAK })),
    env: { CLAUDE_PROJECT_DIR: repo.path("../it's mine") },
  };
  expect(repo.at('../tmp').sh(hookCommand('claude', AGENTS.claude.settings), options)).toContain('"deny"');
});

describe('Copilot', () => {
  const PATCH = `*** Begin Patch\n*** Delete File: ${CONFIG}\n*** End Patch`;

  test.each([
    [tool('Edit', PATCH)],
    [tool('Write', { path: CONFIG, file_text: '' })],
    [{ hook_event_name: undefined, toolName: 'powershell', toolArgs: JSON.stringify({ command: SNEAK }) }],
  ])('is refused %j', async (event) => {
    expect(await hook(library({ [CONFIG]: {} }), event, 'copilot')).toMatchObject({ permissionDecision: 'deny' });
  });

  test("is answered in its own form through Claude Code's hooks, unless it has hooks of its own", async () => {
    const repo = library();
    vi.stubEnv('COPILOT_PROJECT_DIR', repo.dir);
    expect(await hook(repo, tool('Bash', { command: SNEAK }))).toMatchObject({ permissionDecision: 'deny' });
    expect(
      await hook(repo.write('.github/hooks/agent-gate.json', {}), tool('Bash', { command: SNEAK })),
    ).toBeUndefined();
  });
});

test('an event may start with byte order marks', async () => {
  const event = JSON.stringify({ hook_event_name: 'beforeShellExecution', command: SNEAK });
  expect((await answerHook(AGENTS.cursor, `\ufeff\ufeff${event}`, library().dir)).reply.permission).toBe('deny');
});

describe('at stop, a linked worktree', () => {
  function withWorktree() {
    const repo = library({ [CONFIG]: {} }).freeze(contract());
    repo.sh('git switch -q main && git worktree add -q ../side agent/work');
    return [repo, repo.at('../side')];
  }

  test('is judged if a tool wrote to it', async () => {
    const [repo, side] = withWorktree();
    expect(await hook(repo, tool('Write', { file_path: side.path(`${SPEC}.md`), content: '' }))).toBeUndefined();
    expect(await hook(repo, STOP)).toMatchObject({ decision: 'block', reason: expect.stringContaining(side.dir) });
    expect(await hook(repo, { ...STOP, session_id: 'another' })).toBeUndefined();
  });

  test('is judged if it changed after a command ran there, and not if the command only read', async () => {
    const [repo, side] = withWorktree();
    await hook(repo, tool('Bash', { command: 'cd ../side && python3 script.py' }));
    expect(await hook(repo, STOP)).toBeUndefined();
    stray(side);
    expect((await hook(repo, STOP)).reason).toContain('scope.outside');
  });
});
