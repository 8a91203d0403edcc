import type { Command } from 'commander';
import { check } from '../../gate/check.ts';
import type { PushedRef } from '../../gate/push.ts';
import { GateError } from '../../model/error.ts';
import { exitCodeOf, type Report } from '../../model/report.ts';
import { formatText } from '../../report/text.ts';
import { PROBE } from '../../setup/probe.ts';
import { examples } from '../output.ts';
import { paintFor, readStandardInput, terminalProgress } from '../terminal.ts';
import { registerAgentHooks } from './agent-hooks.ts';

/** Quiet when there is nothing to say. Approval comes later, so only an error stops git. */
function concludeHook(reports: readonly Report[]): void {
  for (const report of reports.filter(({ findings }) => findings.length > 0)) {
    process.stderr.write(formatText(report, paintFor(process.stderr)));
  }
  process.exitCode = reports.some((report) => exitCodeOf(report) === 1) ? 1 : 0;
}

/** The pre-commit framework reads git's input itself, and passes on the first ref in variables. */
function refsFromFramework(): PushedRef[] {
  const { PRE_COMMIT_LOCAL_BRANCH: localRef, PRE_COMMIT_REMOTE_BRANCH: remoteRef } = process.env;
  const { PRE_COMMIT_TO_REF: localId, PRE_COMMIT_FROM_REF: remoteId = '' } = process.env;
  return localRef && remoteRef ? [{ localRef, localId: localId ?? localRef, remoteRef, remoteId }] : [];
}

function answerProbe(): void {
  if (process.env[PROBE]) throw new GateError(`${PROBE} is ${process.env[PROBE]}, so nothing was judged. Unset it.`);
}

async function preCommit(): Promise<void> {
  answerProbe();
  concludeHook([await check({ cwd: process.cwd(), head: { staged: true }, extent: 'static' })]);
}

async function prePush(): Promise<void> {
  answerProbe();
  const { checkPush, parsePushedRefs } = await import('../../gate/push.ts');
  const given = parsePushedRefs(await readStandardInput());
  concludeHook(await checkPush(process.cwd(), given.length > 0 ? given : refsFromFramework(), terminalProgress()));
}

export function register(program: Command): void {
  const hook = program
    .command('hook')
    .description("what git's hooks and agents' hooks call")
    .addHelpText('after', examples('agent-gate hook pre-commit'));
  hook
    .command('pre-commit')
    .description('judge what is about to be committed, running no commands')
    .addHelpText('after', examples('agent-gate hook pre-commit'))
    .action(preCommit);
  hook
    .command('pre-push')
    .description('judge the commits that git names on standard input, and verify the tasks touched so far')
    .argument('[remote...]', "git's arguments to the hook")
    .addHelpText('after', examples('agent-gate hook pre-push "$@"    # in a pre-push hook'))
    .action(prePush);
  registerAgentHooks(hook);
}
