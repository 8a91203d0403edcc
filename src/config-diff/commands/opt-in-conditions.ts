// A script may leave early when its caller asks for that, as with `[ -n "$DRY_RUN" ] && exit 0`. As long as nothing
// in the project sets the variable, the commands after that line always run.
import { wordsOf } from '../../shell/words.ts';
import { memoizedByName } from '../cache.ts';
import type { Project } from '../project.ts';
import type { Call } from './call.ts';
import { holdsForWords } from './known-branches.ts';

/** A condition as `Call.guards` words it, with one test in brackets. */
const CONDITION = /^(only if|unless) `(! )?\[\[? ([^\]]*) \]\]?`$/;
/** `$NAME`, `${NAME}` or `${NAME:-default}`. */
const VARIABLE = /\$(\w+)|\$\{(\w+)(?::?-(\w*))?\}/g;
/** The names of switches that a person sets. A machine or a CI service sets none of these by itself, as it does `CI`. */
const OPT_IN_NAME = /(^|_)(DRY_?RUN|(LIST|PRINT|BUILD|COMPILE|SETUP)_ONLY|(SKIP|NO)_(\w+_)?TESTS?)$/;
/** Files that tools load into the environment of a command. */
const ENVIRONMENT_FILE = /(^|\/)\.env[^/]*$|^[^/]+\.toml$/;
/** Those files, and the scripts and CI steps that can hand a variable to later steps by appending it to a file. */
const MAY_SET_FOR_OTHERS = RegExp(`${ENVIRONMENT_FILE.source}|\\.(ba)?sh$|^\\.[^/]+/.*\\.ya?ml$`);
const APPENDS_TO_ENVIRONMENT = /(>>|\btee\b).{0,40}ENV\b/;
const COMMENT_LINE = /^[ \t]*#.*/gm;

/** Returns the variable that `guard` depends on, if it is an opt-in one and the command runs while it is not set. */
function optInVariableOf(guard: string): string | undefined {
  const [, keyword, negation, test = ''] = CONDITION.exec(guard) ?? [];
  const [variable, ...others] = test.matchAll(VARIABLE);
  const name = variable?.[1] ?? variable?.[2];
  if (name === undefined || others.length > 0 || !OPT_IN_NAME.test(name)) return undefined;
  const words = wordsOf(test).map((word) => word.replace(VARIABLE, '$3'));
  const isQuoted = test.includes('"$') || guard.includes('[[');
  // Without quotes an empty word disappears, and `[ -n ]` holds.
  if (words.some((word) => /[$`]/.test(word) || (word === '' && !isQuoted))) return undefined;
  const runsIfTestHolds = (keyword === 'only if') === (negation === undefined);
  return holdsForWords(words) === runsIfTestHolds ? name : undefined;
}

/** Whether the code has the name other than to read its value. `${NAME:=1}` sets it. */
function maySet(code: string, name: string): boolean {
  return RegExp(`(?<![\\w$]|\\$\\{)${name}\\b|\\$\\{${name}:?=`).test(code.replace(COMMENT_LINE, ''));
}

/** A file that is too large to look into may set any variable. */
const namesSetIn = memoizedByName(async (project: Project, path: string) => {
  const text = await project.textIfSmall(path);
  const answers = new Map<string, boolean>();
  return (name: string): boolean => {
    if (!answers.has(name)) answers.set(name, text === undefined || maySet(text, name));
    return answers.get(name) === true;
  };
});

function isSetForOthers(project: Project, name: string): Promise<boolean> {
  return project.fromFiles(MAY_SET_FOR_OTHERS, `sets ${name}`, async (own, paths) => {
    for (const path of paths) {
      const text = (await own.textIfSmall(path)) ?? '';
      if (maySet(text, name) && (ENVIRONMENT_FILE.test(path) || APPENDS_TO_ENVIRONMENT.test(text))) return true;
    }
    return false;
  });
}

async function isSet(project: Project, { env, trail, sourcedFiles = [] }: Call, name: string): Promise<boolean> {
  if (env.get(name) !== undefined) return true;
  for (const path of [...trail, ...sourcedFiles]) {
    if ((await namesSetIn(project, path))(name)) return true;
  }
  return isSetForOthers(project, name);
}

export async function withoutOptInConditions(project: Project, calls: Call[]): Promise<Call[]> {
  const allGuards = [...new Set(calls.flatMap(({ guards }) => guards))];
  const variables = new Map(allGuards.map((guard) => [guard, optInVariableOf(guard)]));
  if (!allGuards.some((guard) => variables.get(guard))) return calls;

  const result: Call[] = [];
  for (const call of calls) {
    const guards: string[] = [];
    for (const guard of call.guards) {
      const name = variables.get(guard);
      if (name === undefined || (await isSet(project, call, name))) guards.push(guard);
    }
    result.push({ ...call, guards });
  }
  return result;
}
