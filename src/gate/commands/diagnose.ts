// For `doctor`: tries the policy's `test` the way that a check would run it.

import { unreadReportError } from '../../execution/reports.ts';
import { openTestCheckout, type TestCheckout } from '../../execution/test-checkout.ts';
import type { Repository } from '../../git/repository.ts';
import { workingTree } from '../../git/snapshots.ts';
import type { DoctorResult } from '../../model/doctor-result.ts';
import { formatDuration } from '../../model/duration.ts';
import { GateError } from '../../model/error.ts';
import type { Policy } from '../../model/policy.ts';
import type { Progress } from '../../model/progress.ts';
import { type CommandRun, failuresOf, namedTests, succeeded } from '../../model/run.ts';
import { count, lastLines, listSome } from '../../model/text.ts';
import { fetchSubmodules, whyUnwatched } from '../../rules/verify.ts';
import { executionTools } from '../../tools/execution.ts';

const TREE = 'commands.tree';
const RESULTS = 'commands.results';

const STACK_FRAME = /^\s*(at |❯ )/;
const NAMES_CAUSE = /\b(\w*Error|ERR\w*|FAIL\w*|error)\b/;

/** The end of the output, after the first lines that name an error. Runners print those before their totals. */
function causeAndEnd(output: string): string {
  const lines = output.split('\n').filter((line) => line.trim() !== '' && !STACK_FRAME.test(line));
  const causes = lines.slice(0, -8).filter((line) => NAMES_CAUSE.test(line));
  const shown = causes.slice(0, 4).map((line) => line.slice(0, 300));
  return [...shown, ...(shown.length > 0 ? ['…'] : []), lastLines(lines.join('\n'), 8)].join('\n');
}

function checkoutResult(run: CommandRun, checkout: TestCheckout): DoctorResult {
  if (!succeeded(run) && checkout.emptySubmodules.length > 0) {
    const message = `\`${run.command}\` fails in a fresh checkout.`;
    return { id: TREE, status: 'failed', message, remedy: fetchSubmodules(checkout.emptySubmodules) };
  }
  if (run.timedOut) {
    const seen = namedTests(run).length;
    const progress = seen > 0 ? `, having run ${count(seen, 'test')}` : '';
    const message = `\`${run.command}\` times out after ${formatDuration(run.durationMs)}${progress}:\n${lastLines(run.output, 8)}`;
    const remedy =
      "If it is slow, raise the policy's `timeout`. If it watches files or waits for input, use a command that ends.";
    return { id: TREE, status: 'failed', message, remedy };
  }
  const unbuilt = succeeded(run)
    ? []
    : [...new Set([...(checkout.setup ? [] : checkout.missingBuildOutput()), ...checkout.missingIgnoredPaths(run)])];
  if (unbuilt.length > 0) {
    const message = `\`${run.command}\` fails in a fresh checkout, which lacks ${listSome(unbuilt)}.`;
    return {
      id: TREE,
      status: 'failed',
      message,
      remedy: 'Set `setup` to the command that builds it, or list it under `copy`.',
    };
  }
  if (run.exitCode === 0 || (run.exitCode !== null && failuresOf({ tests: namedTests(run) }).length > 0)) {
    return { id: TREE, status: 'ok', message: `\`${run.command}\` runs in a throwaway checkout of the judged tree.` };
  }
  return {
    id: TREE,
    status: 'failed',
    message: `\`${run.command}\` fails in a fresh checkout:\n${causeAndEnd(run.output)}`,
    remedy:
      'Install the dependencies. If it needs files that git ignores, list them under `copy` or have `setup` make them.',
  };
}

function reportingResult(run: CommandRun): DoctorResult {
  const [tests, failures] = [namedTests(run), failuresOf(run)];
  if (run.unreadReports?.length) {
    const remedy = 'Until then, no check can pass with this command.';
    return { id: RESULTS, status: 'failed', message: unreadReportError(run).message, remedy };
  }
  if (tests.length === 0 && run.exitCode !== 0) {
    return {
      id: RESULTS,
      status: 'skipped',
      message: `The command ${run.timedOut ? 'timed out' : 'failed'} before any test.`,
      remedy: 'Mend that first.',
    };
  }
  if (run.withoutResults?.length) {
    const remedy = 'Have it write JUnit XML, and name that file under `report`.';
    return { id: RESULTS, status: 'failed', message: whyUnwatched(run), remedy };
  }
  if (tests.length === 0) {
    const message = `\`${run.command}\` gives no per-test results, so only its exit code can be seen.`;
    return {
      id: RESULTS,
      status: 'warning',
      message,
      remedy: 'Have it write JUnit XML, and name that file under `report`.',
    };
  }
  const failing = failures.length > 0 ? `, of which ${failures.length} failed` : '';
  return {
    id: RESULTS,
    status: 'ok',
    message: `${listSome(run.runners)} reported ${count(tests.length, 'test')}${failing}.`,
  };
}

export async function diagnoseTestCommand(
  repository: Repository,
  policy: Policy,
  progress: Progress,
): Promise<DoctorResult[]> {
  if (!policy.test) {
    const remedy = 'Set `test` in .agent-gate/config.yaml to the command that runs the whole suite.';
    return [TREE, RESULTS].map((id) => ({ id, status: 'skipped', message: 'The policy has no `test`.', remedy }));
  }
  const [tree, parent] = await Promise.all([workingTree(repository), repository.findCommit('HEAD')]);
  const checkout = await openTestCheckout(repository, tree, {
    parent,
    policy,
    progress,
    tools: await executionTools(),
  });
  try {
    if (checkout.setup && checkout.setup.exitCode !== 0) return [checkoutResult(checkout.setup, checkout)];
    const run = await checkout.run(policy.test, { report: policy.report });
    return [checkoutResult(run, checkout), reportingResult(run)];
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    return [
      { id: TREE, status: 'failed', message: error.message, remedy: 'Until then, no check can run this command.' },
    ];
  } finally {
    checkout.remove();
  }
}
