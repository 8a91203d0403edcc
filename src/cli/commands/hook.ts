import type { Command } from 'commander';
import { check } from '../../gate/check.ts';
import type { PushedRef, PushVerdict } from '../../gate/push.ts';
import { GateError } from '../../model/error.ts';
import { awaitsWaiver, errorReport, exitCodeOf, type Report } from '../../model/report.ts';
import { listSome } from '../../model/text.ts';
import { oneLine } from '../../report/plain.ts';
import { reportFor } from '../../report/reader.ts';
import { findingLines, formatText, MAX_SEPARATE_GATE_FILES, type Paint } from '../../report/text.ts';
import { PROBE } from '../../setup/hooks/probe.ts';
import { examples } from '../output.ts';
import { paintFor, readerOf, readStandardInput, terminalProgress } from '../terminal.ts';
import { registerAgentHooks } from './agent-hooks.ts';

/** The commit that adopts or upgrades the gate changes many of its files at once. That is one piece of news. */
function describe(report: Report, paint: Paint): string {
  const { findings } = report;
  const [first] = findings;
  const isUpkeep =
    findings.length > MAX_SEPARATE_GATE_FILES &&
    findings.every(({ rule, level }) => rule === 'gate.modified' && level === 'review');
  if (!first || !isUpkeep) return formatText(report, paint);
  const summary = {
    ...first,
    path: listSome(
      findings.flatMap(({ path }) => path ?? []),
      3,
    ),
    message: "These files are the gate's own, or protected by its policy.",
    remedy: 'A person must approve them in the pull request. `agent-gate check` lists them all.',
  };
  return `${findingLines(summary, paint).join('\n')}\n`;
}

/** Approval comes later, so only an error stops git. */
function stopsGit(report: Report): boolean {
  return exitCodeOf(report) === 1 && !awaitsWaiver(report);
}

function outcomeOf(report: Report): string {
  if (stopsGit(report)) return 'is stopped';
  return exitCodeOf(report) === 1
    ? 'goes ahead, so that a person can see the handoff. The check still fails'
    : 'goes ahead';
}

/** Quiet when there is nothing to say. */
async function concludeHook(report: Report, action: string): Promise<void> {
  if (report.findings.length === 0) return;
  const { stderr } = process;
  const closing = oneLine(`agent-gate: ${action} ${outcomeOf(report)}.`);
  stderr.write(`${describe(reportFor(await readerOf(stderr), report), paintFor(stderr))}${closing}\n`);
  if (stopsGit(report)) process.exitCode = 1;
}

async function concludePush(verdicts: readonly PushVerdict[]): Promise<void> {
  // Git pushes all of the refs or none.
  const stopped = verdicts.filter(({ report }) => stopsGit(report));
  for (const { ref, report } of stopped.length > 0 ? stopped : verdicts) {
    await concludeHook(report, `the push to ${ref.replace('refs/heads/', '')}`);
  }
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

/** In observe mode the gate is on trial, and must not get in anyone's way. */
async function judging(action: string, judge: () => Promise<void>): Promise<void> {
  try {
    await judge();
  } catch (error) {
    const { isObserving } = await import('../../gate/observing.ts');
    if (!(await isObserving(process.cwd()))) throw error;
    const closing = `agent-gate: ${action} was not judged. In observe mode it goes ahead.\n`;
    process.stderr.write(formatText(errorReport(error), paintFor(process.stderr)) + closing);
  }
}

async function preCommit(): Promise<void> {
  answerProbe();
  await judging('the commit', async () => {
    const report = await check({ cwd: process.cwd(), head: { staged: true }, checkMode: 'static', hook: true });
    await concludeHook(report, 'the commit');
  });
}

async function prePush(): Promise<void> {
  const { checkPush, parsePushedRefs } = await import('../../gate/push.ts');
  const given = parsePushedRefs(await readStandardInput());
  const refs = given.length > 0 ? given : refsFromFramework();
  // Git gives no refs when all is up to date. A probe has one, so there a hook above ours has used up the input.
  if (refs.length === 0 && process.env[PROBE]) throw new GateError("The hook does not pass git's standard input on.");
  answerProbe();
  await judging('the push', async () => concludePush(await checkPush(process.cwd(), refs, terminalProgress())));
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
