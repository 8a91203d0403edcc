import { expect, test } from 'vitest';
import { FILES } from '../support/library.ts';
import { killedAt } from '../support/tools.ts';
import { INIT, project, stateOf } from './support.ts';

const OWN = `printf '#!/bin/sh\\necho own\\n' > .git/hooks/pre-push && printf '#!/usr/bin/env node\\n' > .git/hooks/pre-commit`;
/** Every n-th point keeps the test short. KILL_EVERY=1 tries them all. */
const EVERY = Number(process.env.KILL_EVERY ?? 11);
/** Git's settings are made one at a time, so that file has states in between. */
const wholeFiles = (state) => Object.entries(state).filter(([path]) => !/\.tmp(\/|$)|^\.git\/config$/.test(path));

test.each([
  ['husky', 'true'],
  ["the user's own hooks", `${OWN} && chmod +x .git/hooks/pre-push .git/hooks/pre-commit`],
])('init with %s, killed at any point, leaves each file old or new, and a second run finishes', (_, hooks) => {
  const repo = project(FILES, hooks);
  const before = stateOf(repo);
  repo.sh(`cp -Rp . ../start && ${INIT}`);
  const after = stateOf(repo);
  let deaths = 0;
  for (let step = 2; ; step += EVERY) {
    repo.sh('find . -mindepth 1 -delete && cp -Rp ../start/. .');
    if (repo.run(INIT, { env: killedAt(step) }).status === 0) break;
    deaths++;
    const state = stateOf(repo);
    expect(Object.keys(state)).toEqual(expect.arrayContaining(Object.keys(before)));
    for (const [path, content] of wholeFiles(state)) expect([before[path], after[path]], path).toContain(content);
    repo.sh(INIT);
    expect(stateOf(repo), `killed at step ${step}`).toEqual(after);
  }
  expect(deaths).toBeGreaterThan(1);
});
