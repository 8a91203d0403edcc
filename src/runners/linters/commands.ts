export const LINTER_COMMANDS = [
  ...['eslint', 'xo', 'standard', 'biome', 'oxlint', 'tslint', 'jshint', 'ruff', 'flake8', 'pylint'],
  ...['golangci-lint', 'staticcheck', 'go vet', 'cargo clippy', 'rubocop', 'pre-commit', 'prek'],
];

export const FORMATTER_COMMANDS = ['prettier', 'dprint', 'black', 'isort', 'gofmt', 'cargo fmt'];

/** Matches a command line that starts with one of `commands`. */
export function anyOf(commands: readonly string[]): RegExp {
  return RegExp(`^(${commands.join('|')})(?= |$)`);
}
