// How each runner's command line chooses tests, and how it is told to choose others.
import { posix } from 'node:path';

/** The hidden files that hold tests. */
export interface Target {
  /** The checkout, with forward slashes. Paths are given in full, since a command may change folder first. */
  readonly root: string;
  readonly paths: readonly string[];
  /** The outermost title of each test. */
  readonly titles: readonly string[];
}

export interface Selector {
  /** Matches a command's words, without their folders, up to the runner's own arguments. */
  readonly call: RegExp;
  readonly files: RegExp;
  /** Options that narrow a run or end it early, with a value and without. */
  readonly filters: RegExp;
  readonly switches: RegExp;
  /** Options that take no value, so that a word after them chooses tests. Keeping such a word costs only time. */
  readonly bare: RegExp;
  select(target: Target): string[];
  /** The selection goes before the other arguments. */
  readonly leads?: true;
}

export const SCRIPT = /\.[cm]?[jt]sx?$/;
export const PYTHON = /\.py$/;
export const JVM = /\.(java|kt)$/;
const NONE = /^$/;
const inFull = ({ root, paths }: Target): string[] => paths.map((path) => `${root}/${path}`);
const classes = ({ paths }: Target): string[] => paths.map((path) => posix.parse(path).name);

function cargoTargets({ paths }: Target): string[] {
  const names = paths.map((path) => /(?:^|\/)tests\/([^/]+?)(?:\.rs|\/main\.rs)$/.exec(path)?.[1]);
  return names.includes(undefined) ? ['--tests'] : names.map((name) => `--test=${name}`);
}

export const SELECTORS: readonly Selector[] = [
  {
    call: /(^| )(node|tsx)( \S+)*? --test(?= |$)/,
    files: SCRIPT,
    filters: /^--test-(name-pattern|skip-pattern|shard)$/,
    switches: /^--test-only$/,
    bare: /^--(experimental-(test|strip|vm)-.*|no-.*|enable-.*|test-force-exit)$/,
    select: inFull,
  },
  {
    call: /(^| )(jest(\.js)?|react-scripts test)(?= |$)/,
    files: SCRIPT,
    filters: /^(-t|--(testNamePattern|testPathPatterns?|testPathIgnorePatterns|shard|changedSince))$/,
    switches: /^(-o|-b|--(bail|onlyChanged|onlyFailures|lastCommit|findRelatedTests|runTestsByPath))$/,
    bare: /^(-i|--(ci|coverage|runInBand|silent|verbose|forceExit))$/,
    select: (target) => ['--runTestsByPath', ...inFull(target)],
  },
  {
    call: /(^| )vitest(\.mjs)?( run)?(?= |$)/,
    files: SCRIPT,
    filters: /^(-t|--(testNamePattern|shard|dir|exclude|bail))$/,
    switches: /^--changed$/,
    bare: /^--(run|coverage|globals|no-.*)$/,
    select: inFull,
  },
  {
    call: /(^| )_?mocha(\.js)?(?= |$)/,
    files: SCRIPT,
    filters: /^(-g|-f|--(grep|fgrep|ignore|exclude|spec))$/,
    switches: /^(-i|-b|--(invert|bail))$/,
    bare: /^(-p|--(check-leaks|recursive|exit|parallel|forbid-.*|no-.*))$/,
    select: inFull,
  },
  {
    call: /(^| )py\.?test(-3)?(?= |$)/,
    files: PYTHON,
    filters: /^(-k|-m|--(deselect|ignore|ignore-glob))$/,
    switches: /^--(lf|last-failed|sw|stepwise|pyargs)$/,
    bare: /^(-[qvsxl]+|--(quiet|verbose|strict-.*|no-.*))$/,
    // The empty filters override those in `addopts`.
    select: (target) => ['-k', '', '-m', '', '--maxfail=0', ...inFull(target)],
  },
  {
    call: / -m unittest(?= |$)/,
    files: PYTHON,
    filters: /^(-[kspt]|--(start-directory|pattern|top-level-directory))$/,
    switches: /^(-f|--failfast)$/,
    bare: /^(-[vqbc]+|--(verbose|quiet|buffer|catch|locals))$/,
    select: inFull,
  },
  {
    call: /(^| )go test(?= |$)/,
    files: /_test\.go$/,
    filters: /^--?(run|skip|bench|fuzz)$/,
    switches: /^--?(short|failfast)$/,
    bare: /^--?(v|race|cover|json|x)$/,
    select: (target) => [
      ...new Set(inFull(target).map((path) => posix.dirname(path))),
      ...(target.titles.length > 0 ? [`-run=^(${[...new Set(target.titles)].join('|')})$`] : []),
    ],
    leads: true,
  },
  {
    call: /(^| )cargo( \+\S+)? t(est)?(?= |$)/,
    files: /\.rs$/,
    filters: /^--(test|bin|example|bench|skip)$/,
    switches: /^--(lib|bins|tests|doc|examples|benches|all-targets|exact|ignored)$/,
    bare: /^(-[qvr]+|--(quiet|verbose|release|workspace|all|all-features|no-.*|locked|offline|frozen|nocapture))$/,
    select: cargoTargets,
    leads: true,
  },
  {
    call: /(^| )mvnw?( \S+)* (test|verify|package|install)(?= |$)/,
    files: JVM,
    filters: NONE,
    switches: /^-D(test|groups|excludedGroups)$/,
    bare: NONE,
    // The stars take in nested classes.
    select: (target) => [`-Dtest=${classes(target).join('*,')}*`, '-Dsurefire.failIfNoSpecifiedTests=false'],
  },
  {
    call: /(^| )gradlew?( \S+)* \S*test(?= |$)/,
    files: JVM,
    filters: /^--tests$/,
    switches: /^--fail-fast$/,
    bare: NONE,
    // Gradle's daemon and build cache would outlive the run, with the compiled tests in them.
    select: (target) => [...classes(target).flatMap((name) => ['--tests', name]), '--no-daemon', '--no-build-cache'],
    leads: true,
  },
  {
    // What follows `--` goes to a script's runner. The script itself is aimed in its package.json.
    call: /(^| )((npm|pnpm)( \S+)* --|(pnpm|yarn)( run)? test\S*)(?= |$)/,
    files: SCRIPT,
    filters: /^(-[tgf]|--(testNamePattern|testPathPatterns?|test-name-pattern|f?grep|shard))$/,
    switches: /^--(bail|invert)$/,
    bare: NONE,
    select: () => [],
  },
];
