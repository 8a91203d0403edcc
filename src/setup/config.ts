import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { CONFIG_FILE, CONFIG_FILES } from '../model/layout.ts';
import { listOf } from '../model/schema.ts';
import { parseYaml } from '../model/yaml.ts';
import type { Managed } from './files/managed.ts';
import { valueAt } from './files/yaml-entry.ts';

export interface Choices {
  readonly mode: 'enforce' | 'observe';
  readonly test?: string;
  readonly alwaysInScope?: readonly string[];
}

const TEST_COMMENT = `# Runs the whole suite, in a throwaway checkout. \`plan\` makes it a task's \`verify\` unless told otherwise,
# and the push hook runs that.`;
/** What an earlier release wrote in its place. */
const EARLIER_TEST_COMMENT = "# Runs the whole suite, in a throwaway checkout. Git's hooks never run it.";

export function configText({ mode, test, alwaysInScope = [] }: Choices): string {
  const exempt = `\n# Every contract allows these.\n${stringify({ always_in_scope: alwaysInScope }, { lineWidth: 0 })}`;
  return `# The gate's policy. It is read from the base branch, so a change here counts once it is merged.
version: 1

# enforce stops what fails. observe reports the same verdict, and stops nothing.
mode: ${mode}

${TEST_COMMENT}
${test ? stringify({ test }, { lineWidth: 0 }) : '# test: make test\n'}
# Runs first in that checkout, if the tests need a build.
# setup: make build

# Changes here need a person.
# protected: [migrations/**]

# Work on these branches must have a contract.
# require_contract: { branches: [agent/**] }
${alwaysInScope.length > 0 ? exempt : ''}`;
}

/** Whether `init`, of this release or an earlier one, writes `text` for these choices. */
export function isAsInitWrote(text: string, choices: Choices): boolean {
  const written = configText(choices);
  return text === written || text === written.replace(TEST_COMMENT, EARLIER_TEST_COMMENT);
}

export function hasConfig(root: string): boolean {
  return CONFIG_FILES.some((path) => existsSync(join(root, path)));
}

/** The policy is there to be edited: once it says more than `init` asks for, it is the user's. */
export function configFile(root: string, choices: Choices): Managed {
  return {
    path: CONFIG_FILE,
    purpose: `the policy: ${choices.mode} mode, ${choices.test ? `tests run with \`${choices.test}\`` : 'no test command'}`,
    wanted: !hasConfig(root),
    standing(text) {
      const data = parseYaml(text).value?.data;
      const [mode, test] = [valueAt(data, ['mode']), valueAt(data, ['test'])];
      const isIntact = isAsInitWrote(text, {
        mode: mode === 'observe' ? mode : 'enforce',
        test: test ? `${test}` : undefined,
        alwaysInScope: listOf(valueAt(data, ['always_in_scope'])).map(String),
      });
      return isIntact ? 'intact' : 'theirs';
    },
    install: (text) => text ?? configText(choices),
    remove: () => undefined,
  };
}
