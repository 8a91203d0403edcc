import type { Linter } from '../config-diff/lint/linter.ts';
import { ava } from './ava/index.ts';
import { bats } from './bats/index.ts';
import { biome } from './biome/index.ts';
import { c8 } from './c8/index.ts';
import { cargoTest } from './cargo-test/index.ts';
import { coveragePy } from './coverage-py/index.ts';
import { dotnetTest } from './dotnet-test/index.ts';
import { eslint } from './eslint/index.ts';
import { goTest } from './go-test/index.ts';
import { gradleTest } from './gradle-test/index.ts';
import { jest } from './jest/index.ts';
import { karma } from './karma/index.ts';
import { linters } from './linters/index.ts';
import { mavenSurefire } from './maven-surefire/index.ts';
import { mocha } from './mocha/index.ts';
import { mypy } from './mypy/index.ts';
import { nodeTest } from './node-test/index.ts';
import { otherJavascript } from './other-javascript/index.ts';
import { phpunit } from './phpunit/index.ts';
import { playwright } from './playwright/index.ts';
import { pyright } from './pyright/index.ts';
import { pytest } from './pytest/index.ts';
import { rspec } from './rspec/index.ts';
import { ruff } from './ruff/index.ts';
import type { Runner } from './runner.ts';
import { tsc } from './tsc/index.ts';
import { unittest } from './unittest/index.ts';
import { vitest } from './vitest/index.ts';

const NAMED_RUNNERS: readonly Runner[] = [
  nodeTest,
  vitest,
  jest,
  mocha,
  pytest,
  unittest,
  goTest,
  cargoTest,
  mavenSurefire,
  gradleTest,
  phpunit,
  dotnetTest,
  ava,
  playwright,
  karma,
  c8,
  coveragePy,
  rspec,
  bats,
];

/** The first runner that knows a command reads it. So the folders that stand for many programs come last. */
export const RUNNERS: readonly Runner[] = [...NAMED_RUNNERS, otherJavascript, linters];

/** The linters and type checkers whose settings the gate reads. */
export const LINTERS: readonly Linter[] = [tsc, eslint, biome, mypy, pyright, ruff];
