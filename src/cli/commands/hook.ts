import type { Command } from 'commander';
import { check } from '../../gate/check.ts';
import type { PushedRef } from '../../gate/push.ts';
import { GateError } from '../../model/error.ts';
import { exitCodeOf, type Report } from '../../model/report.ts';
import { few } from '../../model/text.ts';
import { oneLine } from '../../report/plain.ts';
import { findingLines, formatText, type Paint } from '../../report/text.ts';
import { PROBE } from '../../setup/probe.ts';
import { examples } from '../output.ts';
import { paintFor, readStandardInput, terminalProgress } from '../terminal.ts';
import { registerAgentHooks } from './agent-hooks.ts';

/** The commit that adopts or upgrades the gate changes many of its files at once. That is one piece of news. */
function describe(report: Report, paint: Paint): string {
  const { findings } = report;
  const [first] = findings;
  const isUpkeep =
    findings.length > 3 && findings.every(({ rule, level }) => rule === 'gate.modified' && level === 'review');
  if (!first || !isUpkeep) return formatText(report, paint);
  const summary = {
    ...first,
    path: few(
      findings.flatMap(({ path }) => path ?? []),
      3,
    ),
    message: "These files are the gate's own, or protected by its policy.",
    remedy: 'A person must approve them in the pull request. `agent-gate check` lists them all.',
  };
  return `${findingLines(summary, paint).join('\n')}\n`;
}

/** Quiet when there is nothing to say. Approval comes later, so only an error stops git. */
function concludeHook(report: Report, action: string): void {
  if (report.findings.length === 0) return;
  const stops = exitCodeOf(report) === 1;
  const closing = oneLine(`agent-gate: ${action} ${stops ? 'is stopped' : 'goes ahead'}.`);
  process.stderr.write(`${describe(report, paintFor(process.stderr))}${closing}\n`);
  if (stops) process.exitCode = 1;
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
  concludeHook(await check({ cwd: process.cwd(), head: { staged: true }, extent: 'static', hook: true }), 'the commit');
}

async function prePush(): Promise<void> {
  const { checkPush, parsePushedRefs } = await import('../../gate/push.ts');
  const given = parsePushedRefs(await readStandardInput());
  const refs = given.length > 0 ? given : refsFromFramework();
  // Git gives no refs when all is up to date. A probe has one, so there a hook above ours has used up the input.
  if (refs.length === 0 && process.env[PROBE]) throw new GateError("The hook does not pass git's standard input on.");
  answerProbe();
  const verdicts = await checkPush(process.cwd(), refs, terminalProgress());
  const anyStops = verdicts.some(({ report }) => exitCodeOf(report) === 1);
  for (const { ref, report } of verdicts) {
    // Git pushes all of the refs or none.
    if (!anyStops || exitCodeOf(report) === 1) concludeHook(report, `the push to ${ref.replace('refs/heads/', '')}`);
  }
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
