// A policy is shared by people on all systems, and on Windows its commands run in cmd.exe.
import { walkScript } from '../shell/walk.ts';
import type { ExecutedTool } from './tools.ts';

/** Respells each program that cmd would not find. It finds `.\gradlew` as gradlew.bat, and `./gradlew` not at all. */
export function spelledForWindows(command: string, tools: readonly ExecutedTool[]): string {
  const names = new Map(tools.flatMap(({ namesOnWindows = {} }) => Object.entries(namesOnWindows)));
  const programs = new Map(
    walkScript(command).commands.flatMap(({ written: [first] }) => (first ? [[first.start, first.end]] : [])),
  );
  let spelled = command;
  for (const [start, end] of [...programs].sort(([a], [b]) => b - a)) {
    const program = command.slice(start, end);
    spelled = spelled.slice(0, start) + (names.get(program) ?? program.replaceAll('/', '\\')) + spelled.slice(end);
  }
  return spelled;
}
