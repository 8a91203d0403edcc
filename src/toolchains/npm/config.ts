// The scripts of package.json, whichever package manager runs them.
import type { Comparison } from '../../config-diff/comparison.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { packageScript, scriptsOf, severalScripts } from './scripts.ts';
import { PACKAGE_MANAGER_SETTINGS } from './settings.ts';
import { workspaceScript } from './workspaces.ts';

/** For example `test:unit`. */
const TEST_SCRIPT = /^test[:_-][\w:-]+$/;
/** Words in the names of test scripts that nobody runs for a verdict, such as `test:watch`. */
const NOT_A_VERDICT = /watch|debug|update|\bui\b|dev|snap|bench|perf|fix|only/;

/** The further test scripts that both versions of a manifest have. */
async function furtherScripts({ base, head }: Comparison, manifest: string): Promise<string[]> {
  const [before, after] = await Promise.all([scriptsOf(base, manifest), scriptsOf(head, manifest)]);
  const names = Object.keys(before).filter((name) => name in after);
  return names.filter((name) => TEST_SCRIPT.test(name) && !NOT_A_VERDICT.test(name)).map((name) => `npm run ${name}`);
}

export const CONFIG: ToolConfig = {
  runners: [PACKAGE_MANAGER_SETTINGS],
  taskRunners: [
    { command: /^yarn node /, read: async (_, call) => [{ ...call, words: call.words.slice(1) }] },
    { command: /^(npm|pnpm|yarn|turbo|lerna) /, read: workspaceScript },
    { command: /^(npm|pnpm|yarn|bun) (?!(exec|dlx|x) )|^node --run /, read: packageScript },
    { command: /^(npm-run-all2?|run-[sp]|concurrently) /, read: severalScripts },
  ],
  opaqueTaskCommands: [/npm|pnpm|yarn|bun|turbo|nx|lerna|rush|moon/],
  usualCommands: [{ definedIn: /^package\.json$/, commands: ['npm test'], further: furtherScripts }],
  taskLists: [
    {
      fileNames: ['package.json'],
      command: 'npm run',
      namesIn: async (project, path) => Object.keys(await scriptsOf(project, path)),
    },
  ],
  installScripts: ['npm run install; npm run postinstall; npm run preinstall; npm run prepare'],
  lenientVariables: [/^npm_config_script_shell$/i],
  selfLoadingFiles: [/(^|\/)\.pnpmfile\.cjs$/],
};
