import { cargoTest } from './cargo-test/index.ts';
import { dotnetTest } from './dotnet-test/index.ts';
import { goTest } from './go-test/index.ts';
import { gradleTest } from './gradle-test/index.ts';
import { jest } from './jest/index.ts';
import { mavenSurefire } from './maven-surefire/index.ts';
import { mocha } from './mocha/index.ts';
import { nodeTest } from './node-test/index.ts';
import { phpunit } from './phpunit/index.ts';
import { pytest } from './pytest/index.ts';
import type { Runner } from './runner.ts';
import { unittest } from './unittest/index.ts';
import { vitest } from './vitest/index.ts';

export const RUNNERS: readonly Runner[] = [
  nodeTest,
  jest,
  vitest,
  mocha,
  pytest,
  unittest,
  goTest,
  cargoTest,
  mavenSurefire,
  gradleTest,
  phpunit,
  dotnetTest,
];
