// Reads ESLint's flags and comments.
import type { Comment } from '../../config-diff/formats/tokens.ts';
import type {
  CommandPlace,
  LintArguments,
  LintReader,
  RuleSetting,
  SilencedRules,
} from '../../config-diff/lint/linter.ts';
import {
  CommandLine,
  commaSeparated,
  defaultLevel,
  excluding,
  labelOf,
  outsideOfPaths,
} from '../../config-diff/lint/options.ts';
import { equivalentsOf, KNOWN_PRIORITY } from './presets.ts';
import { ruleOf, settingsIn } from './settings.ts';

const VALUE_FLAGS = [
  ...['-c', '--config', '--ext', '--rule', '--max-warnings', '--ignore-pattern', '--ignore-path', '-f', '--format'],
  ...['-o', '--output-file', '--cache-location', '--cache-strategy', '--concurrency', '--flag', '--parser', '--plugin'],
  ...['--rulesdir', '--env', '--global', '--fix-type', '--resolve-plugins-relative-to', '--dir', '--file'],
];
/** A rule and its level, as in `--rule 'no-console: off'` and in the comment `eslint no-console: 0`. */
const RULE_AND_LEVEL = /([\w@/-]+)["']?\s*:\s*\[?\s*["']?(off|warn|error|[012])\b/g;
/** A block comment, without the explanation that may follow ` -- `. */
const DIRECTIVE = /^\/\*\s*(eslint-disable|eslint-enable|eslint)(?:\s+(.*?))??(?:\s+--\s.*)?\s*\*\/$/s;
const WARNING_LIMIT = '--max-warnings';

/** The fewer warnings a run accepts, the higher the level. */
function warningLimit(value: string, file?: string): RuleSetting[] {
  const limit = Number(value);
  if (!(limit >= 0)) return [];
  return [{ name: WARNING_LIMIT, level: -limit, label: labelOf(WARNING_LIMIT, value), file, priority: KNOWN_PRIORITY }];
}

function argumentsOf(args: readonly string[], place: CommandPlace): LintArguments | undefined {
  const line = new CommandLine(args, VALUE_FLAGS);
  if (line.has('--init', '--print-config', '-v')) return undefined;
  const named = line.values('--rule').flatMap((text) => [...text.matchAll(RULE_AND_LEVEL)]);
  return {
    settingsFile: line.path(place.cwd, '-c', '--config'),
    rules: [
      ...named.map(([, name = '', level]) => ruleOf(name, level, `--rule ${name}: ${level}`, place)),
      ...line.values(WARNING_LIMIT).flatMap((value) => warningLimit(value, place.file)),
    ],
    exclusions: [
      ...outsideOfPaths(line.operands, place),
      ...excluding('--ignore-pattern', line.values('--ignore-pattern'), place, 'any-folder'),
    ],
  };
}

/** A part of a file between `eslint-disable` and `eslint-enable` is no whole file. */
function silencedBy({ text }: Comment, later: readonly Comment[]): SilencedRules {
  const [, keyword, list = ''] = DIRECTIVE.exec(text) ?? [];
  if (keyword === 'eslint') {
    const rules = [...list.matchAll(RULE_AND_LEVEL)];
    return rules.flatMap(([, name = '', level]) => (level === 'off' || level === '0' ? name : []));
  }
  if (keyword !== 'eslint-disable') return [];
  const enablers = later.map((comment) => DIRECTIVE.exec(comment.text)).filter((one) => one?.[1] === 'eslint-enable');
  const enabled = enablers.map((one) => commaSeparated([one?.[2] ?? '']));
  if (enabled.some((rules) => rules.length === 0)) return [];
  const rules = commaSeparated([list]);
  return rules.length === 0 ? 'all' : rules.filter((rule) => !enabled.flat().includes(rule));
}

export const READER: LintReader = {
  defaults: [{ ...defaultLevel(WARNING_LIMIT, Number.NEGATIVE_INFINITY), priority: KNOWN_PRIORITY }],
  settingsIn,
  argumentsOf,
  silencedBy,
  equivalentsOf,
};
