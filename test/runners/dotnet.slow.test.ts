import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT, repository } from '../support/repo.ts';
import { lacks, PATH } from '../support/tools.ts';
import { inCheckout, listed } from './checkout.ts';
import { DOTNET_PROJECT } from './dotnet/project.ts';
import { CLEAN, runChosen } from './watched.ts';

const SDK = join(PROJECT, '.tools/dotnet/lib/dotnet');
const env = {
  PATH: `${SDK}:${PATH}`,
  DOTNET_ROOT: SDK,
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
  DOTNET_NOLOGO: '1',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  // These processes end before it pays to compile their code a second time.
  DOTNET_TC_CallCountingDelayMs: 'FFFF',
};
const CART = 'passed tests/Carts.cs CartTests > Adds';
const ASSEMBLY = 'tests/bin/Debug/*/Shop.TestAdapter.dll';
const DURATION = /Duration: .*/g;

// A build takes seconds, so one serves all cases.
test.skipIf(lacks(`test -x ${SDK}/dotnet`))('dotnet test is watched, and keeps its loggers and its output', () =>
  inCheckout(
    repository(DOTNET_PROJECT),
    async (checkout) => {
      const run = await checkout.run('dotnet test tests -c Debug; test -f tests/TestResults/own.html');
      expect(listed(run), run.output).toEqual([
        'failed tests/FineTests.cs FineTests > IsCapped',
        CART,
        'passed tests/FineTests.cs FineTests > Grows > (days: 1)',
        'passed tests/FineTests.cs FineTests > Grows > (days: 2)',
        'skipped tests/FineTests.cs FineTests > IsWaived',
      ]);
      expect(run).toMatchObject({ ...CLEAN, runners: ['dotnet-test'] });
      expect(run.tests.find(({ status }) => status === 'failed').message).toBe('too much');
      expect(run.tests.filter(({ sourceTitle }) => sourceTitle === 'Grows')).toHaveLength(2);
      expect(run.output).not.toContain('.trx');

      const chosen = await runChosen(checkout, `dotnet test ${ASSEMBLY}`, ['tests/Carts.cs'], ['CartTests']);
      expect(listed(chosen), chosen.output).toEqual([CART]);
      const plain = await checkout.run(`${SDK}/${chosen.command}`);
      expect(plain).toMatchObject({ exitCode: 0, tests: [] });
      expect(chosen.output.replace(DURATION, '')).toBe(plain.output.replace(DURATION, ''));

      const logged = await checkout.run(
        'dotnet test tests --no-build --filter CartTests --logger trx && ls tests/TestResults/*.trx',
      );
      expect(listed(logged), logged.output).toEqual([CART]);
      expect(logged).toMatchObject(CLEAN);

      const stopped = await checkout.run(`QUIT=1 dotnet test ${ASSEMBLY} --filter CartTests || true`);
      expect(stopped.unfinished).toEqual(['dotnet test stopped before all of its tests had run.']);
    },
    { env },
  ),
);
