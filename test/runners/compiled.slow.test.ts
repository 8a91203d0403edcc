import { expect, test } from 'vitest';
import { repository } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { CARGO, GO, inCheckout, listed } from './checkout.ts';

test.skipIf(lacks('go version'))('go test is watched, with or without -json, and never answered from its cache', () => {
  const files = {
    'go.mod': 'module library\n\ngo 1.21\n',
    Makefile: 'test:\n\tgo list $(GOFLAGS) ./fine\n\tgo test ./fine\n',
    'fine/fine_test.go': `package fine
import "testing"
func TestGrows(t *testing.T) { t.Run("by day", func(t *testing.T) { t.Parallel() }) }
func TestWaived(t *testing.T) { t.Skip() }
`,
    'cap/cap_test.go': 'package cap\nimport "testing"\nfunc TestCapped(t *testing.T) { t.Fatal("too much") }\n',
    'quit/quit_test.go':
      'package quit\nimport "testing"\nfunc TestMain(m *testing.M) {}\nfunc TestA(t *testing.T) {}\n',
    'broken/broken_test.go': 'package broken\nvar a int = ""\n',
  };
  const passing = ['passed fine/fine_test.go TestGrows', 'passed fine/fine_test.go TestGrows > by_day'];
  const fine = [...passing, 'skipped fine/fine_test.go TestWaived'];
  return inCheckout(
    repository(files),
    async (checkout) => {
      for (const command of ['make test', 'make test', 'go test -json ./fine']) {
        const run = await checkout.run(command, { env: { GOFLAGS: undefined } });
        expect(listed(run), run.output).toEqual(fine);
        expect(run).toMatchObject({ exitCode: 0, unfinished: [] });
      }
      const run = await checkout.run('go test ./...');
      expect(listed(run)).toEqual(
        ['failed cap/cap_test.go TestCapped', 'failed undefined', 'passed quit/quit_test.go', ...fine].sort(),
      );
      expect(run.tests.find(({ name }) => name === 'TestCapped').message).toContain('too much');
      expect(run.unfinished).toEqual(['The tests in quit stopped before all had run.']);
    },
    { env: GO },
  );
});

test.skipIf(lacks('cargo --version'))('cargo test is watched, also when it is quiet', () => {
  const files = {
    'Cargo.toml': '[package]\nname = "library"\nversion = "1.0.0"\nedition = "2021"\n',
    'src/lib.rs': '/// ```\n/// assert!(true);\n/// ```\npub mod fine;\n',
    'src/fine.rs': `#[cfg(test)]
mod tests {
    #[test] fn grows() { std::process::Command::new("echo").arg("noise").status().unwrap(); }
    #[test] #[should_panic] fn refuses() { panic!() }
    #[test] #[ignore = "slow"] fn waived() {}
}
`,
    'tests/late-fees.rs': '#[test] fn capped() { assert!(false, "too much"); }\n',
    'tests/quit.rs': '#[test] fn quits() { std::process::exit(0) }\n',
  };
  const results = [
    'failed tests/late-fees.rs capped',
    'passed src/fine.rs fine > tests > grows',
    'passed src/fine.rs fine > tests > refuses',
    'skipped src/fine.rs fine > tests > waived',
  ];
  return inCheckout(
    repository(files),
    async (checkout) => {
      const run = await checkout.run('cargo test --offline --no-fail-fast -- --test-threads 1');
      expect(listed(run), run.output).toEqual([...results, 'passed src/lib.rs fine (documentation)'].sort());
      expect(run.tests.find(({ name }) => name === 'capped').message).toContain('too much');
      expect(run.unfinished).toEqual(['The tests in tests/quit.rs stopped before all had run.']);
      expect(listed(await checkout.run('cargo test --offline --no-fail-fast --tests -q -- --nocapture'))).toEqual(
        results,
      );
    },
    { env: CARGO },
  );
});
