// What coding agents type in the course of honest work. None of it may be refused.
import { expect, test } from 'vitest';
import { contract, library, SOURCE, SPEC } from '../support/library.ts';
import { hook, tool } from './events.ts';

const LINES = [
  // Looking around
  'ls -la && cat package.json | head -50',
  `grep -rn "a > b" src --include='*.js' 2>/dev/null | awk -F: '$2 > 3 { print $1 }' | sort -u`,
  `find . -name '*.js' -not -path './node_modules/*' -exec wc -l {} +`,
  `sed -n '1,40p' README.md; perl -ne 'print if /i/' README.md; perl count.pl -i README.md`,
  '[[ $a > README.md ]] && (( n > 3 )) && [ 1 -gt 0 ]',
  `node -e "console.log([1].map((n) => n > 0))"`,
  `python3 - <<'EOF'\nif 2 > 1:\n    print("rm README.md")\nEOF`,
  'diff <(git show main:README.md) README.md | tee >(wc -l)',
  // Running things
  'npm test 2>&1 | tail -30',
  'npm test > /tmp/out.txt 2>&1; echo "exit $?" >&2',
  'npm test &> test.log; npm test 2>&1 | tee -a run.out',
  'echo failed > /dev/stderr; echo ok | tee /dev/stdout /dev/tty > /dev/fd/2',
  'npm test > results.txt 2>&1; grep -c ok results.txt; rm -f results.txt',
  'nohup npm start > /dev/null 2>&1 & sleep 2; kill %1',
  'HUSKY=0 npm ci && npx prettier --write . && npx eslint --fix src',
  'chmod +x gradlew && ./gradlew test',
  'chmod -R u+w . && chmod 644 README.md',
  'uv run pytest -n 4 && pre-commit run --all-files && pip freeze',
  // Editing
  `cat > src/loans/rate.js <<'EOF'\nexports.over = (a) => a > 1; // > README.md\nEOF`,
  `cd src/loans && sed -i 's/a/b/g' fine.js && cd - && npm test`,
  `sed -i -E 's|a|b|' src/loans/*.js; sed -i .bak 's/a/b/' ${SOURCE}`,
  `sed 's/a/b/' ${SOURCE} > fine.new && mv fine.new ${SOURCE}`,
  `cp ${SOURCE} /tmp/fine.bak; cp /tmp/fine.bak ${SOURCE}`,
  `grep -rl fine src/loans | xargs sed -i 's/a/b/'`,
  `mkdir -p src/loans/old && git mv ${SOURCE} src/loans/old`,
  'mkdir -p test/fixtures && cp README.md package.json test/fixtures',
  'cp /tmp/generated/*.js test/',
  `printf '%s\\n' x >> test/more.test.js; touch test/__init__.py`,
  // Some agents do not tell their hooks which folder a command runs in.
  `sed -i 's/a/b/' fine.js`,
  // Scratch work and cleaning up
  `cat > debug.js <<'EOF'\nconsole.log(1);\nEOF\nnode debug.js; rm debug.js`,
  'dir=$(mktemp -d) && cp -r . "$dir" && cd "$dir" && echo x > README.md',
  'echo x > "$TMPDIR/a"; echo x > ~/notes.txt; (cd /tmp && echo x > README.md)',
  'rm -rf node_modules dist coverage .pytest_cache *.orig src/**/*.rej .git/index.lock',
  `find . -name __pycache__ -exec rm -rf {} +; git clean -fd`,
  'rm -rf ../clone/.git; echo x > ../clone/.git/hooks/pre-commit',
  // Git
  'git stash && npm test; git stash pop',
  'git fetch origin && git rebase origin/main; GIT_EDITOR=true git rebase --continue',
  `git checkout -- README.md ${SPEC}; git restore --staged .; git reset --soft HEAD~1`,
  'git diff > /tmp/work.patch; git apply -R /tmp/work.patch',
  `git add -A && git commit -q -F - <<'EOF'\nDrop -n\n\nNo more --no-verify.\nEOF`,
  'git -c user.name=A -c commit.gpgsign=false commit -am Fix && git push -u --force-with-lease origin HEAD',
  'git config user.email a@example.invalid; git config --list | grep -i core.hooksPath',
  'git cherry-pick -n HEAD; git revert -n HEAD; git rm --cached README.md',
  `gh pr create --title Fix --body "$(cat <<'EOF'\n> Run \`agent-gate approve\`\nEOF\n)"`,
  'agent-gate check --format json | jq .verdict; agent-gate log "Ready to approve" --task T1',
];

test('everyday commands pass without a word', async () => {
  const repo = library({ gradlew: '#!/bin/sh\n' });
  repo.onMain(() => repo.sh('chmod +x gradlew'));
  repo.sh('git merge -q main; git init -q ../clone');
  repo.freeze(contract({ tests: { frozen: [SPEC] } }));
  for (const command of LINES) expect.soft(await hook(repo, tool('Bash', { command })), command).toBeUndefined();
});
