import { dig, mapping, tableAt, texts } from '../formats/data.ts';
import type { RunnerSettings } from '../runs/runner.ts';

const GREP = /\| *e?grep((?: +-\w+)*) +('[^']*'|"[^"]*"|[^\s)]+)/g;

/** `$(go list ./... | grep -v x)` becomes its patterns and filters, and a folder comes to mean the files right in it. */
function goFlags(args: readonly string[]): string[] {
  return args.flatMap((arg) => {
    const listed = /^\$\(go list ((?:\.\S* )+)\|/.exec(arg)?.[1];
    if (!listed || /\| *(?!e?grep)\w+ /.test(arg)) {
      return arg.replace(/^(\.(?:\/[\w./-]*?)??)\/?(\.\.\.)?$/, (_, folder, all) => (all ? folder : `${folder}/*`));
    }
    const filters = [...arg.matchAll(GREP)].map(([, flags = '', pattern = '']) => {
      const forFiles = pattern.replace(/^["']|["']$/g, '').replaceAll('$', '/[^/]+$');
      return `--${flags.includes('v') ? 'grep-v' : 'grep'}=${forFiles}`;
    });
    return [...goFlags(listed.trim().split(' ')), ...filters];
  });
}

const GO: RunnerSettings = {
  name: 'go test',
  family: 'Go',
  command: /^((go|richgo) test|gotestsum|gotest|ginkgo)(?= |$)/,
  options: {
    within: '_ grep',
    exclude: 'grep-v',
    only: 'run',
    skip: 'skip exec list overlay toolexec',
    lenient: 'short c n update',
    strict: 'race',
    floor: 'count',
    ceiling: 'rerun-fails',
  },
  aliases: 'test.run=run test.skip=skip test.short=short',
  switches: 'cover json failfast benchmem trimpath',
  // Only a count of 0 runs nothing.
  harmless: /^count=[1-9]|^run=\^?(\.\*?|Test)$/,
  expressions: 'grep grep-v',
  prepare: goFlags,
  collects: /_test\.go$/,
  // Without a package, it tests the one folder.
  descendsWith: '_',
  variables: ['GOFLAGS'],
};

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

const CARGO: RunnerSettings = {
  name: 'cargo test',
  family: 'Rust',
  command:
    /^(cargo|cross|\$\{?\w*CARGO\w*\}?)( \+\S+| --?\w+)*( hack| miri| insta| llvm-cov)? (test|t|nextest run|nextest|llvm-cov(?! report)|tarpaulin)(?= |$)/i,
  options: {
    only: '_ package test lib bins bin doc examples default-members default-filter filterset',
    skip: 'skip exclude runner switched-off',
    lenient:
      'no-run list ignored no-default-features help INSTA_UPDATE INSTA_FORCE_PASS UPDATE_EXPECT SNAPSHOTS TRYBUILD',
    strict: 'workspace all-features include-ignored',
    floor: 'fail-under fail-under-lines',
    ceiling: 'retries',
  },
  aliases: 'p=package all=workspace E=filterset',
  switches: 'release locked frozen nocapture no-fail-fast all-targets tests exact lcov',
  prepare: (args) => args.map((arg) => (/^--(lib|bins|doc|examples)$/.test(arg) ? `${arg}=true` : arg)),
  sources: [
    { names: ['Cargo.toml'], part: cargoManifest },
    { names: ['.cargo/config.toml', '.cargo/config'], part: cargoConfig },
    { names: ['.config/nextest.toml'], part: (data) => Object.values(tableAt(data, 'profile')) },
  ],
};

export const NATIVE: readonly RunnerSettings[] = [GO, CARGO];
