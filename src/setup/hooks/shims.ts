// The scripts in hooks/, and the line by which any hook calls them.
import { join } from 'node:path';
import preCommit from '../../../hooks/pre-commit?raw';
import prePush from '../../../hooks/pre-push?raw';
import launcher from '../../../hooks/run.sh?raw';
import { GATE_FOLDER } from '../../model/layout.ts';
import type { Managed } from '../files/managed.ts';
import { wholeFile } from '../files/stamped.ts';

export const HOOKS = ['pre-commit', 'pre-push'] as const;
export type Hook = (typeof HOOKS)[number];

export const TRACKED_SHIMS = `${GATE_FOLDER}/hooks`;
/** Below git's own folder. A hook that is not tracked needs shims that are there on every branch. */
export const LOCAL_SHIMS = 'agent-gate';

const SHIMS = Object.entries({ 'run.sh': launcher, 'pre-commit': preCommit, 'pre-push': prePush });
const purpose = 'scripts that find the gate and run it';

export function trackedShims(wanted: boolean): Managed[] {
  // Sh cannot read the line ends that a checkout on Windows would give them.
  return [['.gitattributes', '* text eol=lf\n'] as const, ...SHIMS].map(([name, content]) =>
    wholeFile({ path: `${TRACKED_SHIMS}/${name}`, purpose, wanted, content, executable: content.startsWith('#!') }),
  );
}

export function localShims(commonDir: string, wanted: boolean): Managed[] {
  return SHIMS.map(([name, content]) =>
    wholeFile({ path: join(commonDir, LOCAL_SHIMS, name), purpose, wanted, content }),
  );
}

/** The line ends in a comment, which swallows the carriage return that a checkout may add. */
export function callShim(hook: Hook, tracked: boolean): string {
  const folder = tracked ? TRACKED_SHIMS : `$(git rev-parse --git-common-dir)/${LOCAL_SHIMS}`;
  return `agent_gate_hooks=${folder}; . "$agent_gate_hooks/${hook}" # stops here if the gate objects\n`;
}
