// The options of `go test` that bear on the tests, and where they can be set.
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { TEST_MAIN } from './test-main.ts';

/** A folder such as `./cart`, or a tree such as `./cart/...`. */
const PACKAGE_PATTERN = /^(\.(?:\/[\w./-]*?)??)\/?(\.\.\.)?$/;
/** The start of `$(go list ./... | grep -v slow)`. */
const FILTERED_LIST = /^\$\(go list ((?:\.\S* )+)\|/;
const FILTER_OTHER_THAN_GREP = /\| *(?!e?grep)\w+ /;
/** One `| grep`, with its flags and its pattern. */
const GREP = /\| *e?grep((?: +-\w+)*) +('[^']*'|"[^"]*"|[^\s)]+)/g;

/** A folder without `...` means only the files right in it. */
function asFilePattern(arg: string): string {
  return arg.replace(PACKAGE_PATTERN, (_, folder, dots) => (dots ? folder : `${folder}/*`));
}

function grepAsFlag([, flags = '', pattern = '']: RegExpExecArray): string {
  const forFiles = pattern.replace(/^["']|["']$/g, '').replaceAll('$', '/[^/]+$');
  return `--${flags.includes('v') ? 'grep-v' : 'grep'}=${forFiles}`;
}

/** Turns a list of packages into its patterns, and its `grep` filters into flags. */
function rewriteArgument(arg: string): string[] {
  const listed = FILTERED_LIST.exec(arg)?.[1];
  if (!listed || FILTER_OTHER_THAN_GREP.test(arg)) return [asFilePattern(arg)];
  return [...listed.trim().split(' ').map(asFilePattern), ...[...arg.matchAll(GREP)].map(grepAsFlag)];
}

const SETTINGS: RunnerSettings = {
  name: 'go test',
  family: { checks: 'tests', sourceFiles: /\.go$/ },
  command: /^((go|richgo) test|gotestsum|gotest|ginkgo)(?= |$)/,
  options: {
    within: [POSITIONAL, 'grep'],
    exclude: ['grep-v'],
    only: ['run'],
    skip: ['skip', 'exec', 'list', 'overlay', 'toolexec'],
    lenient: ['short', 'c', 'n', 'update'],
    strict: ['race'],
    floor: ['count'],
    ceiling: ['rerun-fails'],
  },
  aliases: { 'test.run': 'run', 'test.skip': 'skip', 'test.short': 'short' },
  switches: ['cover', 'json', 'failfast', 'benchmem', 'trimpath'],
  // Only a count of 0 runs nothing.
  harmless: /^count=[1-9]|^run=\^?(\.\*?|Test)$/,
  regexOptions: ['grep', 'grep-v'],
  rewriteArguments: (args) => args.flatMap(rewriteArgument),
  collects: /_test\.go$/,
  // Without a package, it tests the one folder.
  descendsWith: POSITIONAL,
  variables: ['GOFLAGS'],
  dryRunOptions: ['c'],
  adjustOptions: (options) =>
    options.map((option) => (option.key === 'grepv' ? { ...option, label: 'grep -v' } : option)),
  // A package can also be named by its import path, which says nothing about its files.
  sourcePatternOf: ({ key, value }) => (value.startsWith('.') || key.startsWith('grep') ? value : undefined),
};

export const CONFIG: ToolConfig = { runners: [SETTINGS], selfLoadingFiles: [/_test\.go$/], setupCode: [TEST_MAIN] };
