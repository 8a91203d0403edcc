// Runs commands in a test checkout in this process, with the environment of a scratch repository.

import { symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openTestCheckout } from '../../src/execution/test-checkout.ts';
import { withRepository } from '../../src/git/repository.ts';
import { workingTree } from '../../src/git/snapshots.ts';
import { NO_PROGRESS } from '../../src/model/progress.ts';
import { executionTools } from '../../src/tools/execution.ts';
import { PROJECT } from '../support/repo.ts';

const tools = await executionTools();

// An empty cache would have go compile its standard library for each test.
export const GO = { GOCACHE: join(PROJECT, '.tools/go-cache'), CGO_ENABLED: '0', GOFLAGS: '-vet=off' };
export const CARGO = { RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') };

export function adoptEnvironment(env) {
  const saved = { ...process.env };
  const become = (wanted) => {
    for (const name of Object.keys(process.env)) delete process.env[name];
    Object.assign(process.env, wanted);
  };
  become(env);
  onTestFinished(() => become(saved));
}

/** Hands `use` a test checkout of the repository's working tree. */
export function inCheckout(repo, use, { env, setup } = {}) {
  adoptEnvironment({ ...repo.env, ...env });
  return withRepository(repo.dir, async (repository) => {
    const policy = { timeoutMs: 100_000, setup, copy: [] };
    const checkout = await openTestCheckout(repository, await workingTree(repository), {
      policy,
      progress: NO_PROGRESS,
      tools,
    });
    try {
      return await use(checkout);
    } finally {
      checkout.remove();
    }
  });
}

export const listed = ({ tests }) => tests.map(({ status, file, name }) => `${status} ${file} ${name}`.trim()).sort();

/** Installs jest, vitest and mocha, by lending this project's. */
export function withRunners(repo) {
  repo.write('.git/info/exclude', 'node_modules\n');
  symlinkSync(join(PROJECT, 'node_modules'), repo.path('node_modules'));
  return repo;
}
