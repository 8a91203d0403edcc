// What the tests of the probes have in common.
import { expect } from 'vitest';
import { selectInCommand } from '../../src/execution/select-tests.ts';
import { executionTools } from '../../src/tools/execution.ts';

const tools = await executionTools();

/** A run that has passed, in which no probe has met a problem. */
export const CLEAN = { exitCode: 0, unfinished: [], withoutResults: [], probeErrors: [] };

/** Runs `command` narrowed to some test files, as the proof does. */
export function runChosen(checkout, command, paths, titles = []) {
  const line = selectInCommand(tools, command, { root: checkout.root, paths, titles, keepsFilters: true });
  expect(line).not.toBe(command);
  return checkout.run(line);
}

/** Runs `run`'s command in the user's folder, without the gate. `varying` matches the parts that differ in any two runs. */
export function expectSameOutput(repo, run, varying) {
  const plain = repo.run(`exec 2>&1; ${run.command}`);
  const steady = (text) => text.replaceAll(`${repo.dir}/`, '').replaceAll(repo.dir, '.').replace(varying, '').trim();
  expect(steady(run.output)).toBe(steady(plain.output));
  expect(run.exitCode).toBe(plain.status);
}
