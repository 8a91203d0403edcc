import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect } from 'vitest';
import { contract, FILES } from '../support/library.ts';
import { PROJECT, repository } from '../support/repo.ts';

/** Naming a hosted Action saves packing a copy of it. */
export const INIT = 'agent-gate init --action example/agent-gate@v1';
export const HUSKY = `node ${PROJECT}/node_modules/husky/bin.js`;
export const LEFTHOOK = `node ${PROJECT}/node_modules/lefthook/bin/index.js`;
const { 'package.json': _, ...rest } = FILES;
/** The library as a project of another language has it. */
export const NO_PACKAGE = rest;

/** A repository on main, where `before` has set up what its team used until now. */
export function project(files, before = 'true') {
  const repo = repository(files);
  repo.sh(`git checkout -q main && ${before}`);
  return repo.commit('Before the gate');
}

/** Adopts the gate on main, and freezes a contract on agent/work. */
export function adopt(repo) {
  repo.sh(INIT);
  repo.commit('Adopt the gate').sh('git checkout -qB agent/work');
  return repo.freeze(contract());
}

export function withRemote(repo) {
  repo.sh('git clone -q --bare -b main --single-branch . ../remote.git');
  repo.sh('git remote add origin ../remote.git && git fetch -q origin');
  return repo;
}

export function refuses(repo, command, text, options) {
  const { status, output } = repo.run(command, options);
  expect(output).toContain(text);
  expect(status, output).not.toBe(0);
  return output;
}

/** Every file, link and mode that setting up could touch. */
export function stateOf(repo) {
  const state = {};
  const visit = (path) => {
    const name = relative(repo.dir, path);
    const stats = lstatSync(path);
    if (/^\.git\/(?!hooks|agent-gate|config$|worktrees)/.test(name)) return;
    if (stats.isSymbolicLink()) state[name] = `-> ${readlinkSync(path)}`;
    else if (stats.isFile()) state[name] = `${stats.mode.toString(8)} ${readFileSync(path, 'latin1')}`;
    else {
      state[name] = 'folder';
      for (const entry of readdirSync(path)) visit(join(path, entry));
    }
  };
  visit(repo.dir);
  return state;
}
