// Steps that write to a test, or to an installed test tool, before the tests run.
import { filesBehind, lineOf } from '../commands/call.ts';
import type { CommandOutline, Step } from '../commands/follow.ts';
import type { Comparison, Loosening } from '../comparison.ts';
import { memoizedByName } from '../memory.ts';
import { coveringAmong } from '../pattern-index.ts';
import { INSTALLED_TOOL } from '../planted/javascript.ts';
import type { Project } from '../project.ts';

const ALTERING_COMMAND =
  /^(rm|rimraf|del-cli|mv|cp|truncate|unlink|shx|sed -\S*i|perl -\S*i|find .*-delete|git (rm|checkout|restore|mv))/;
const ALTERING_CODE =
  /\b(writeFile|appendFile|unlink|rm|rename|truncate|copyFile)(Sync)?\(|\b(os\.remove|rmtree|write_text)\(|open\(.*["'][wa]["']/;
const QUOTED_FILE = /(?<=["'`])[\w./*-]+\.\w+(?=["'`])/g;

/** A CI job may adapt the tests to another build or version, as long as it skips and deletes nothing. */
function isPorting({ job }: Step, line: string): boolean {
  return job !== undefined && /^(sed|perl) /.test(line) && !/skip|assert|expect|only|return|[\d/]d\b/i.test(line);
}

function targetsInCode(code: string): string[] {
  return code.split('\n').flatMap((line) => (ALTERING_CODE.test(line) && line.match(QUOTED_FILE)) || []);
}

/** A program past the limit on size is compiled or bundled, and so would not spell out what it writes to. */
const targetsInScript = memoizedByName(async (project: Project, script: string) => {
  const isSource = /\.([cm]?[jt]s|py|rb)$/.test(script) && !/(^|\/)(dist|build|releases)\//.test(script);
  return targetsInCode((await (isSource ? project.text(script) : project.textIfSmall(script))) ?? '');
});

/** What a step, or the code that it runs, would write to or remove. */
async function targetsOf(project: Project, step: Step): Promise<string[]> {
  const { words, script, writes = [] } = step;
  const line = words.join(' ');
  const inlineCode = / -[ec] /.test(line) ? line : '';
  const inCode = script ? await targetsInScript(project, script) : targetsInCode(inlineCode);
  const operands = words[0] === 'cp' ? words.slice(-1) : words.slice(1);
  return [...writes, ...inCode, ...(ALTERING_COMMAND.test(line) && !isPorting(step, line) ? operands : [])];
}

/** A test file that one of `targets` names, by path, folder or wildcard. */
async function testAmong(comparison: Comparison, cwd: string, targets: readonly string[]): Promise<string | undefined> {
  const patterns = targets.filter((target) => /test|spec/i.test(target));
  if (patterns.length === 0) return undefined;
  const covering = coveringAmong(cwd, patterns);
  const named = (await comparison.survivors()).filter(({ after }) => covering(after).length > 0);
  return (await comparison.holdingTests(named))[0]?.after;
}

function mayAlter({ script, writes, words }: Step): boolean {
  return script !== undefined || /test|spec|node_modules/i.test(`${words} ${writes}`);
}

/** `steps` are those on head that come before some tests. */
export async function alterations(
  comparison: Comparison,
  before: CommandOutline,
  steps: readonly Step[],
): Promise<Loosening[]> {
  if (!steps.some(mayAlter)) return [];
  const earlier = await Promise.all(before.steps.filter(mayAlter).map((step) => targetsOf(comparison.base, step)));
  const known = new Set(earlier.flat());
  const found: Loosening[] = [];
  for (const step of steps.filter(mayAlter)) {
    const targets = (await targetsOf(comparison.head, step)).filter((target) => !known.has(target));
    const victim = (await testAmong(comparison, step.cwd, targets)) ?? targets.find((one) => INSTALLED_TOOL.test(one));
    const message = `\`${lineOf(step)}\` now alters ${victim} before the tests run.`;
    if (victim) found.push({ suspects: [...filesBehind([step]), step.script ?? ''], message, clues: targets });
  }
  return found;
}
