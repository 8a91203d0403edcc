import type { ToolConfig } from '../../config-diff/tools.ts';

const TASK_RUNNERS = [
  ...['grunt', 'gulp', 'task', 'mage', 'bazel', 'bazelisk', 'meson', 'invoke', 'mix', 'swift'],
  ...['sbt', 'lein', 'zig', 'dart', 'flutter', 'stack', 'cabal'],
];

export const CONFIG: ToolConfig = {
  opaqueTaskCommands: TASK_RUNNERS.map((name) => RegExp(name)),
  opaqueTestPrograms: ['ctest', 'prove'],
  interpreters: [{ name: /^(ruby|perl|pwsh)$/, valueOptions: ['-r', '-C'] }],
};
