import { commandEnvironment } from '../system/environment.ts';
import { captureSync } from '../system/spawn.ts';
import { fieldsOf } from './client.ts';

/**
 * The files in any folder of the working tree whose names match one of the glob patterns. Ignored files are left out, and
 * so are submodules and other worktrees. Outside a repository there are none.
 */
export function filesNamed(root: string, patterns: readonly string[]): string[] {
  const pathspecs = patterns.map((pattern) => `:(glob)**/${pattern}`);
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...pathspecs];
  const env = { ...commandEnvironment(root), GIT_LITERAL_PATHSPECS: undefined };
  const listed = captureSync(['git', ...args], { cwd: root, env });
  return listed.exitCode === 0 ? fieldsOf(listed) : [];
}
