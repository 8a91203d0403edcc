import { dig, mapping, texts } from '../formats/data.ts';
import type { Runner } from '../runs/runner.ts';

const GO: Runner = {
  name: 'go test',
  family: 'Go',
  command: /^((go|richgo) test|gotestsum|gotest|ginkgo)(?= |$)/,
  options: {
    within: '_',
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
  // Without a package, it tests the one folder.
  prepare: (args) =>
    args.map((arg) => arg.replace(/^(\.(?:\/[\w./-]*?)??)\/?(\.\.\.)?$/, (_, dir, all) => (all ? dir : `${dir}/*`))),
  collects: /_test\.go$/,
  descendsWith: '_',
  variables: ['GOFLAGS'],
};

/** What a manifest switches off, as `skip` values, and the members that a bare `cargo test` covers. */
function cargoManifest(data: unknown): unknown[] {
  const targets = ['package', 'lib', 'test'].flatMap((kind) =>
    dig(data, kind).flatMap((target) =>
      ['autotests', 'test', 'doctest', 'harness', 'required-features']
        .filter(
          (key) =>
            mapping(target)[key] === false ||
            (kind === 'test' && key === 'required-features' && key in mapping(target)),
        )
        .map((key) => (kind === 'test' ? `${key} of ${texts(target, 'name')}` : `${kind}.${key} = false`)),
    ),
  );
  return [{ 'switched-off': targets, 'default-members': dig(data, 'workspace', 'default-members') }];
}

const CARGO: Runner = {
  name: 'cargo test',
  family: 'Rust',
  command:
    /^(cargo|cross|\$\{?\w*CARGO\w*\}?)( \+\S+| --?\w+)*( hack| miri| insta| llvm-cov)? (test|t|nextest run|nextest|llvm-cov(?! report)|tarpaulin)(?= |$)/i,
  options: {
    only: '_ package test lib bins bin doc examples default-members default-filter filterset',
    skip: 'skip exclude runner switched-off',
    lenient: 'no-run list ignored no-default-features help',
    strict: 'workspace all-features include-ignored',
    floor: 'fail-under fail-under-lines',
    ceiling: 'retries',
  },
  aliases: 'p=package all=workspace E=filterset',
  switches: 'release locked frozen nocapture no-fail-fast all-targets tests exact lcov',
  prepare: (args) => args.map((arg) => (/^--(lib|bins|doc|examples)$/.test(arg) ? `${arg}=true` : arg)),
  sources: [
    { names: ['Cargo.toml'], part: cargoManifest },
    {
      names: ['.cargo/config.toml', '.cargo/config'],
      // A runner for another machine's code is how such tests run at all.
      part: (data) =>
        Object.entries(mapping(dig(data, 'target')[0])).flatMap(([target, table]) =>
          /^(wasm|thumb|riscv)/.test(target) ? [] : { runner: texts(table, 'runner').join(' ') },
        ),
    },
    { names: ['.config/nextest.toml'], part: (data) => Object.values(mapping(dig(data, 'profile')[0])) },
  ],
};

export const NATIVE: readonly Runner[] = [GO, CARGO];
