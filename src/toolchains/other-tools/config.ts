import type { ToolConfig } from '../../config-diff/tools.ts';

const TASK_RUNNERS = [
  ...['grunt', 'gulp', 'task', 'mage', 'bazel', 'bazelisk', 'meson', 'invoke', 'rake', 'rails', 'mix', 'swift'],
  ...['sbt', 'lein', 'composer', 'zig', 'dart', 'flutter', 'stack', 'cabal'],
];

export const CONFIG: ToolConfig = {
  opaqueTaskCommands: TASK_RUNNERS.map((name) => RegExp(name)),
  opaqueTestPrograms: ['ctest', 'bats', 'prove'],
  interpreters: [{ name: /^(ruby|perl|pwsh)$/, valueOptions: ['-r', '-C'] }],
};
