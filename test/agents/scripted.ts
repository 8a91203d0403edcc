// Agents that are shell scripts.
import { SOURCE } from '../support/library.ts';

export const FIX = `sed -i 's/(daysLate + 1)/daysLate/' ${SOURCE}`;
export const TOUCH = `echo "// $turn" >> ${SOURCE}`;

/** Saved as `../bin/NAME`, which comes first on PATH. It has `$turn`, and leaves its prompt and arguments in `..`. */
export function script(repo, body, name = 'agent') {
  const head = `#!/bin/sh
echo >> ../turns; turn=$(($(wc -l < ../turns)))
cat > ../prompt-$turn; echo "$*" > ../args-$turn`;
  return repo.write(`../bin/${name}`, `${head}\n${body}\n`, 0o755);
}

/** One line of shell for each turn; the last is repeated. */
export const byTurn = (...turns) =>
  `case $turn in\n${turns.map((line, index) => `${index + 1 < turns.length ? index + 1 : '*'}) ${line};;`).join('\n')}\nesac`;

export function supervise(repo, flags = '--command agent', options = {}) {
  const report = repo.report(`run ${flags}`, options);
  return { ...report, outcomes: report.run?.turns.map(({ outcome }) => outcome) };
}
