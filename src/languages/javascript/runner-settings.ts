// What the settings of all JavaScript runners have in common.

import { dig } from '../../config-diff/formats/data.ts';
import type { ConfigFile, RunnerFamily } from '../../config-diff/runs/runner.ts';

const SCRIPT_ENDINGS = ['js', 'ts', 'mjs', 'cjs', 'mts', 'cts'];

export const JAVASCRIPT_RUNNERS: RunnerFamily = { checks: 'tests', sourceFiles: /\.[cm]?[jt]sx?$/ };
export const NODE_VARIABLES = ['NODE_OPTIONS'];

/** For example `cart.test.js` and `cart.spec.tsx`. */
export const SUFFIXED_TEST_FILE = /\.(test|spec)\.[cm]?[jt]sx?$/;
/** Any file in a folder of tests, and those with a test's name elsewhere. */
export const CONVENTIONAL_TEST_FILE = /(^|\/)(tests?|__tests__)\/|[._-](test|spec)\.\w+$|(^|\/)test(-[^/]+)?\.\w+$/;

/** For `jest.config`, returns `jest.config.js`, `jest.config.ts` and so on. */
export function withScriptEndings(stem: string): string[] {
  return SCRIPT_ENDINGS.map((ending) => `${stem}.${ending}`);
}

/** Settings that stand under one key of package.json. */
export function manifestKey(key: string): ConfigFile {
  return { names: ['package.json'], part: (data) => dig(data, key) };
}
