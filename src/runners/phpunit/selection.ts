// How PHPUnit combines its flags with `phpunit.xml` to choose suites and groups.
import { isDynamic } from '../../config-diff/path-names.ts';
import { type Option, POSITIONAL } from '../../config-diff/runs/runner.ts';

/** A pattern that no path matches. */
const NO_FILE = '<no file>';
/** These options name suites. They are no patterns, but a finding cites them as the reason why a file is left out. */
const SUITE_KEYS: ReadonlySet<string> = new Set(['testsuite', 'defaulttestsuite', 'excludetestsuite', 'suitename']);
const LIST_KEYS: ReadonlySet<string> = new Set(['group', 'excludegroup', 'testsuffix']);

function itemsOf({ value }: Option): string[] {
  return isDynamic(value) ? [value] : value.split(',').map((item) => item.trim());
}

function withKey(options: readonly Option[], key: string): Option[] {
  return options.filter((option) => option.key === key);
}

/** A flag for groups replaces the list of the same kind in the file, and `--group` wins over the file's exclusions. */
function withEffectiveGroups(options: readonly Option[]): Option[] {
  const flags = options.filter(({ file }) => file === undefined);
  const picked = new Set(withKey(flags, 'group').map(({ value }) => value));
  return options.filter(({ key, value, file }) => {
    if (file === undefined || !LIST_KEYS.has(key)) return true;
    const isPickedByFlag = key === 'excludegroup' && picked.has(value);
    return withKey(flags, key).length === 0 && !isPickedByFlag;
  });
}

/** The patterns of the suites that run, after the options that choose them. */
function chosenSuites(options: readonly Option[]): Option[] {
  const flags = withKey(options, 'testsuite');
  const choosing = flags.length > 0 ? flags : withKey(options, 'defaulttestsuite');
  const excluding = withKey(options, 'excludetestsuite');
  const [wanted, unwanted] = [choosing.flatMap(itemsOf), excluding.flatMap(itemsOf)];
  const wantsAll = wanted.length === 0 || wanted.some(isDynamic);
  const suites = withKey(options, 'suitename');
  if (suites.length === 0) return choosing.filter(() => !wantsAll).map((option) => ({ ...option, effect: 'only' }));

  const withPaths = new Set([...withKey(options, 'directory'), ...withKey(options, 'file')].map((one) => one.project));
  const running = suites
    .filter(({ value }) => (wantsAll || wanted.includes(value)) && !unwanted.includes(value))
    .map(({ project }) => project)
    .filter((project) => withPaths.has(project));
  const reasons = [...choosing, ...excluding].filter(({ value }) => !isDynamic(value));
  if (running.length === 0) return [...reasons, ...suites.map((suite) => ({ ...suite, project: undefined }))];
  const isPattern = ({ key }: Option): boolean => key !== 'suitename' && key !== 'projects';
  return [...reasons, ...options.filter((option) => running.includes(option.project) && isPattern(option))];
}

export function effectiveOptions(written: readonly Option[]): Option[] {
  const ignoresFile = withKey(written, 'noconfiguration').length > 0;
  const options = written
    .filter(({ key, file }) => key !== 'noconfiguration' && !(ignoresFile && file !== undefined))
    // A variable among the arguments mostly holds flags, so it does not set the suites aside.
    .filter(({ key, effect, value }) => !(key === POSITIONAL && effect === 'within' && isDynamic(value)))
    .flatMap((option) => (LIST_KEYS.has(option.key) ? itemsOf(option).map((value) => ({ ...option, value })) : option));
  const general = withEffectiveGroups(options).filter(
    ({ key, project }) => project === undefined && !SUITE_KEYS.has(key),
  );
  // Paths on the command line take the place of the suites. Only they heed `--test-suffix`.
  if (withKey(options, POSITIONAL).length > 0) return general;
  return [...chosenSuites(options), ...general.filter(({ key }) => key !== 'testsuffix')];
}

export function sourcePatternOf({ key, value }: Option): string {
  if (SUITE_KEYS.has(key)) return NO_FILE;
  return key === 'testsuffix' ? `**/*${value}` : value;
}
