// What git's hooks call.
import { check } from '../gate/check.ts';
import type { PushedRef } from '../gate/push.ts';
import { GateError } from '../model/error.ts';
import { PROBE } from '../setup/hooks/probe.ts';

/** Most commits have no findings, and need none of this. */
const output = () => import('./git-hook-output.ts');

/** The pre-commit framework reads git's input itself, and passes on the first ref in variables. */
function refsFromFramework(): PushedRef[] {
  const { PRE_COMMIT_LOCAL_BRANCH: localRef, PRE_COMMIT_REMOTE_BRANCH: remoteRef } = process.env;
  const { PRE_COMMIT_TO_REF: localId, PRE_COMMIT_FROM_REF: remoteId = '' } = process.env;
  return localRef && remoteRef ? [{ localRef, localId: localId ?? localRef, remoteRef, remoteId }] : [];
}

function answerProbe(): void {
  if (process.env[PROBE]) throw new GateError(`${PROBE} is ${process.env[PROBE]}, so nothing was judged. Unset it.`);
}

/** In observe mode the gate is on trial, and must not get in anyone's way. */
async function judging(action: string, judge: () => Promise<void>): Promise<void> {
  try {
    await judge();
  } catch (error) {
    const { isObserving } = await import('../gate/observing.ts');
    if (!(await isObserving(process.cwd()))) throw error;
    (await output()).reportUnjudged(error, action);
  }
}

export async function preCommit(): Promise<void> {
  answerProbe();
  await judging('the commit', async () => {
    const report = await check({ cwd: process.cwd(), head: { staged: true }, checkMode: 'static', hook: true });
    if (report.findings.length > 0) await (await output()).concludeHook(report, 'the commit');
  });
}

export async function prePush(): Promise<void> {
  const [{ checkPush, parsePushedRefs }, { concludePush }, { readStandardInput }, { terminalProgress }] =
    await Promise.all([import('../gate/push.ts'), output(), import('./standard-input.ts'), import('./terminal.ts')]);
  const given = parsePushedRefs(await readStandardInput());
  const refs = given.length > 0 ? given : refsFromFramework();
  // Git gives no refs when all is up to date. A probe has one, so there a hook above ours has used up the input.
  if (refs.length === 0 && process.env[PROBE]) throw new GateError("The hook does not pass git's standard input on.");
  answerProbe();
  await judging('the push', async () => concludePush(await checkPush(process.cwd(), refs, terminalProgress())));
}
