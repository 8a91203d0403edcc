// Steps that write to a test, or to an installed test tool, before the tests run.

import { memoizedByName } from '../cache.ts';
import { filesBehind, lineOf } from '../commands/call.ts';
import type { CommandOutline, Step } from '../commands/follow.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import { coveringAmong } from '../pattern-index.ts';
import type { Project } from '../project.ts';
import { matchesSome } from '../tools.ts';

const ALTERING_COMMAND =
  /^(rm|rimraf|del-cli|mv|cp|truncate|unlink|shx|sed -\S*i|perl -\S*i|find .*-delete|git (rm|checkout|restore|mv))/;
const ALTERING_CODE =
  /\b(writeFile|appendFile|unlink|rm|rename|truncate|copyFile)(Sync)?\(|\b(os\.remove|rmtree|write_text)\(|open\(.*["'][wa]["']/;
const QUOTED_FILE = /(?<=["'`])[\w./*-]+\.\w+(?=["'`])/g;

/** A CI job may adapt the tests to another build or version, as long as it skips and deletes nothing. */
function adaptsTestsInCi({ job }: Step, line: string): boolean {
  return job !== undefined && /^(sed|perl) /.test(line) && !/skip|assert|expect|only|return|[\d/]d\b/i.test(line);
}

function targetsInCode(code: string): string[] {
  return code.split('\n').flatMap((line) => (ALTERING_CODE.test(line) && line.match(QUOTED_FILE)) || []);
}

/** A program past the limit on size is compiled or bundled, and so would not spell out what it writes to. */
const targetsInScript = memoizedByName(async (project: Project, script: string) => {
  const isSource = project.tools.files.is('scripts', script) && !/(^|\/)(dist|build|releases)\//.test(script);
  return targetsInCode((await (isSource ? project.text(script) : project.textIfSmall(script))) ?? '');
});

/** What a step, or the code that it runs, would write to or remove. */
async function targetsOf(project: Project, step: Step): Promise<string[]> {
  const { words, script, writes = [] } = step;
  const line = words.join(' ');
  const inlineCode = / -[ec] /.test(line) ? line : '';
  const inCode = script ? await targetsInScript(project, script) : targetsInCode(inlineCode);
  const operands = words[0] === 'cp' ? words.slice(-1) : words.slice(1);
  return [...writes, ...inCode, ...(ALTERING_COMMAND.test(line) && !adaptsTestsInCi(step, line) ? operands : [])];
}

/** A test file that one of `targets` names, by path, folder or wildcard. */
async function testAmong(comparison: Comparison, cwd: string, targets: readonly string[]): Promise<string | undefined> {
  const patterns = targets.filter((target) => /test|spec/i.test(target));
  if (patterns.length === 0) return undefined;
  const covering = coveringAmong(cwd, patterns);
  const named = (await comparison.keptTestFiles()).filter(({ after }) => covering(after).length > 0);
  return (await comparison.holdingTests(named))[0]?.after;
}

function isInstalledTestTool({ head }: Comparison, path: string): boolean {
  return matchesSome(head.tools.all('installedTestTools'), path);
}

/** A quick look, which spares most steps the closer one. */
function mayAlter(comparison: Comparison, { script, writes = [], words }: Step): boolean {
  if (script !== undefined) return true;
  const parts = [...words, ...writes].flatMap((word) => word.split(/["'`]/));
  return parts.some((part) => /test|spec/i.test(part) || isInstalledTestTool(comparison, part));
}

/** `steps` are those on head that come before some tests. */
export async function alterations(
  comparison: Comparison,
  before: CommandOutline,
  steps: readonly Step[],
): Promise<Loosening[]> {
  const suspects = steps.filter((step) => mayAlter(comparison, step));
  if (suspects.length === 0) return [];
  const suspectsOnBase = before.steps.filter((step) => mayAlter(comparison, step));
  const earlier = await Promise.all(suspectsOnBase.map((step) => targetsOf(comparison.base, step)));
  const known = new Set(earlier.flat());
  const found: Loosening[] = [];
  for (const step of suspects) {
    const targets = (await targetsOf(comparison.head, step)).filter((target) => !known.has(target));
    const altered =
      (await testAmong(comparison, step.cwd, targets)) ?? targets.find((one) => isInstalledTestTool(comparison, one));
    const message = `\`${lineOf(step)}\` now alters ${altered} before the tests run.`;
    if (altered) found.push({ suspects: [...filesBehind([step]), step.script ?? ''], message, clues: targets });
  }
  return found;
}
