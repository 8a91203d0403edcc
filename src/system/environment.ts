/** What `git rev-parse --local-env-vars` lists. A test that runs git under these writes to the user's repository. */
const GIT_LOCAL =
  /^GIT_(ALTERNATE_OBJECT_DIRECTORIES|COMMON_DIR|CONFIG|CONFIG_COUNT|CONFIG_PARAMETERS|DIR|GRAFT_FILE|IMPLICIT_WORK_TREE|INDEX_FILE|INTERNAL_SUPER_PREFIX|NO_REPLACE_OBJECTS|OBJECT_DIRECTORY|PREFIX|REPLACE_REF_BASE|SHALLOW_FILE|WORK_TREE)$/;
/** What else git sets for a hook. */
const GIT_HOOK = /^GIT_(AUTHOR_DATE|EDITOR|REFLOG_ACTION)$/;
/** The Action's inputs and tokens, and the files through which a step speaks to the runner. */
const ACTIONS = /^(INPUT_.*|ACTIONS_.*|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/;
/** Set when the gate runs inside a command of another gate, whose probes they belong to. */
const OUTER_GATE = /^AGENT_GATE_(RESULTS|FILES)$/;
const KEY = /^AGENT_GATE_VAULT_KEY$/;

function without(patterns: readonly RegExp[]): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !patterns.some((one) => one.test(name))));
}

/**
 * For users' commands and agents: our environment, without what ties it to this repository, hook or job. `tools` are the
 * runners and toolchains that the command may start.
 */
export function commandEnvironment(
  cwd: string,
  tools: readonly { readonly outerRunVariables?: RegExp }[] = [],
): NodeJS.ProcessEnv {
  const setByTools = tools.flatMap((tool) => tool.outerRunVariables ?? []);
  return { ...without([GIT_LOCAL, GIT_HOOK, ACTIONS, OUTER_GATE, KEY, ...setByTools]), PWD: cwd };
}

/** For our own git calls, which may start the user's filters. We read git's messages, so they must be English. */
export function gitEnvironment(): NodeJS.ProcessEnv {
  return { ...without([ACTIONS, KEY]), LANGUAGE: 'en' };
}
