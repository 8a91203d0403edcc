// A full check of real commits of express, beside its bare suite and Stryker. The clone and its packages are the caller's.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CLI, playground } from '../playground.mjs';
import { run } from './measure.mjs';

/** Each changes the source and adds a test. The packages of the first serve both. */
export const EXPRESS_COMMITS = ['c9ecf7b6', 'caa4f68e'];

const NPM = realpathSync(join(dirname(process.execPath), 'npm'));
const STRYKER = join(import.meta.dirname, '../../.tools/stryker');

function repositoryAt(clone, commit, policy, hasContract = false) {
  const repo = playground();
  repo.git(
    'fetch',
    '--quiet',
    '--depth=2',
    resolve(clone),
    execFileSync('git', ['-C', clone, 'rev-parse', commit]).toString().trim(),
  );
  repo.git('reset', '--hard', 'FETCH_HEAD^');
  cpSync(join(clone, 'node_modules'), join(repo.dir, 'node_modules'), { recursive: true, verbatimSymlinks: true });
  repo.write({ '.agent-gate/config.yaml': `test: npm test\n${policy}` });
  repo.commit();
  repo.git('checkout', '-b', 'agent/work');
  if (hasContract) {
    run({ repo, args: [CLI, 'plan', 'work', '--goal', 'Work', '--scope', '**'] });
    run({ repo, args: [CLI, 'freeze', 'work'] });
    repo.commit();
  }
  repo.git('cherry-pick', 'FETCH_HEAD');
  return repo;
}

/** Stryker gets the same lines, and its runner for mocha, which knows the tests that reach each mutant. */
function strykerCommand(repo) {
  const packages = join(STRYKER, 'node_modules/@stryker-mutator');
  const install = [
    'install',
    '--prefix',
    STRYKER,
    '--ignore-scripts',
    '@stryker-mutator/core@9',
    '@stryker-mutator/mocha-runner@9',
  ];
  if (!existsSync(packages)) execFileSync('npm', install);
  const patch = repo.git('diff', '--unified=0', 'main', '--', 'lib').toString();
  const mutate = patch
    .split(/^\+\+\+ b\//m)
    .slice(1)
    .flatMap((file) => {
      const hunks = [...file.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm)].filter(([, , length]) => length !== '0');
      return hunks.map(
        ([, first, length = 1]) => `${file.split('\n')[0]}:${first}-${Number(first) + Number(length) - 1}`,
      );
    });
  const settings = {
    mutate,
    testRunner: 'mocha',
    plugins: [join(packages, 'mocha-runner/dist/src/index.js')],
    mochaOptions: { require: ['test/support/env'], spec: ['test/*.js', 'test/acceptance/*.js'] },
    reporters: ['clear-text'],
    disableTypeChecks: false,
    // Express serves no file from a folder whose name starts with a dot.
    tempDirName: 'stryker-tmp',
  };
  repo.write({ 'stryker.conf.json': JSON.stringify(settings) });
  return { repo, args: [join(packages, 'core/bin/stryker.js'), 'run'], says: /All files/ };
}

/** The bare suite, the gate without mutants, the same under a contract, the gate with mutants, and Stryker. */
export function proofCommands(clone, commit) {
  const check = (repo, says) => ({ repo, args: [CLI, 'check'], says });
  const plain = repositoryAt(clone, commit, 'mutate: off\n');
  return [
    { repo: plain, args: [NPM, 'test'] },
    check(plain, /without the change/),
    check(repositoryAt(clone, commit, 'mutate: off\n', true), /Every task is done/),
    check(repositoryAt(clone, commit, ''), /Tests check/),
    strykerCommand(repositoryAt(clone, commit, '')),
  ];
}
