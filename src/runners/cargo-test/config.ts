// The options of `cargo test` that bear on the tests, and where they can be set.
import { dig, mapping, tableAt, texts } from '../../config-diff/formats/data.ts';
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';

/** What a manifest switches off, as `skip` values, and the members that a bare `cargo test` covers. */
function cargoManifest(data: unknown): unknown[] {
  const switchedOff = (table: unknown): string[] =>
    ['autotests', 'test', 'doctest', 'harness'].filter((key) => mapping(table)[key] === false);
  const inCrate = ['package', 'lib'].flatMap((kind) =>
    switchedOff(tableAt(data, kind)).map((key) => `${kind}.${key} = false`),
  );
  const inTests = dig(data, 'test').flatMap((target) => {
    const keys = [...switchedOff(target), ...('required-features' in mapping(target) ? ['required-features'] : [])];
    return keys.map((key) => `${key} of ${texts(target, 'name')}`);
  });
  return [{ 'switched-off': [...inCrate, ...inTests], 'default-members': dig(data, 'workspace', 'default-members') }];
}

/** The variables, and the programs that start test binaries. One for another machine's code is how it runs at all. */
function cargoConfig(data: unknown): unknown[] {
  const native = Object.entries(tableAt(data, 'target')).filter(([target]) => !/^(wasm|thumb|riscv)/.test(target));
  const runners = native.map(([, table]) => texts(table, 'runner').join(' '));
  return [tableAt(data, 'env'), { runner: runners }];
}

const SETTINGS: RunnerSettings = {
  name: 'cargo test',
  family: { checks: 'tests' },
  command:
    /^(cargo|cross|\$\{?\w*CARGO\w*\}?)( \+\S+| --?\w+)*( hack| miri| insta| llvm-cov)? (test|t|nextest run|nextest|llvm-cov(?! report)|tarpaulin)(?= |$)/i,
  options: {
    only: [
      POSITIONAL,
      'package',
      'test',
      'lib',
      'bins',
      'bin',
      'doc',
      'examples',
      'default-members',
      'default-filter',
      'filterset',
    ],
    skip: ['skip', 'exclude', 'runner', 'switched-off'],
    lenient: [
      'no-run',
      'list',
      'ignored',
      'no-default-features',
      'help',
      'INSTA_UPDATE',
      'INSTA_FORCE_PASS',
      'UPDATE_EXPECT',
      'SNAPSHOTS',
      'TRYBUILD',
    ],
    strict: ['workspace', 'all-features', 'include-ignored'],
    floor: ['fail-under', 'fail-under-lines'],
    ceiling: ['retries'],
  },
  aliases: { p: 'package', all: 'workspace', E: 'filterset' },
  switches: ['release', 'locked', 'frozen', 'nocapture', 'no-fail-fast', 'all-targets', 'tests', 'exact', 'lcov'],
  rewriteArguments: (args) => args.map((arg) => (/^--(lib|bins|doc|examples)$/.test(arg) ? `${arg}=true` : arg)),
  sources: [
    { names: ['Cargo.toml'], part: cargoManifest },
    { names: ['.cargo/config.toml', '.cargo/config'], part: cargoConfig },
    { names: ['.config/nextest.toml'], part: (data) => Object.values(tableAt(data, 'profile')) },
  ],
  dryRunOptions: ['no-run'],
  patternsStartAtRun: /(^|\/)\.cargo\/[^/]+$/,
};

export const CONFIG: ToolConfig = {
  runners: [SETTINGS],
  lenientVariables: [/^(CARGO_TARGET_\w+_RUNNER|INSTA_UPDATE|INSTA_FORCE_PASS)$/i],
};
