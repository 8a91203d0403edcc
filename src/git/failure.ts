// Git says what went wrong, but seldom what to do about it. Its words are English, since the client asks for that.
import { tmpdir } from 'node:os';
import { GateError } from '../model/error.ts';
import { SYSTEM_REMEDIES } from '../model/system-error.ts';

export const OLDEST_GIT = '2.34';
export const UPGRADE_GIT = `agent-gate needs git ${OLDEST_GIT} or later. Check \`git --version\`, and upgrade git.`;
export const PARTIAL_CLONE_OFFLINE =
  'This is a partial clone, and its remote did not give files that the gate has to read. ' +
  'Run the command again when `git fetch` works: what it fetches is kept. To work offline, clone without `--filter`.';

/** The gate's git calls write only to the temporary folder, so that is where a write fails. */
const inTemporaryFolder = (cause: string): string =>
  `${cause} The gate writes to ${tmpdir()}: free some space there, or set TMPDIR to another folder.`;

interface Cause {
  /** Parts of git's message, in lower case. */
  readonly signs: readonly string[];
  remedy(): string;
}

/** The first that fits is used. */
const CAUSES: readonly Cause[] = [
  { signs: ['promisor remote', 'lazy fetching'], remedy: () => PARTIAL_CLONE_OFFLINE },
  {
    signs: ['dubious ownership', 'unsafe repository'],
    remedy: () => 'Run agent-gate as the owner of the repository or, if you trust it, run the command above.',
  },
  {
    signs: ['no space left', 'out of diskspace', 'unable to write new index', 'unable to write new_index'],
    remedy: () => inTemporaryFolder('The disk is full.'),
  },
  { signs: ['quota exceeded'], remedy: () => inTemporaryFolder('Your disk quota is used up.') },
  { signs: ['too many open files'], remedy: () => SYSTEM_REMEDIES.EMFILE },
  { signs: ['read-only file system'], remedy: () => SYSTEM_REMEDIES.EROFS },
  {
    signs: ['unable to index file'],
    remedy: () => 'Make that file readable, or add it to .gitignore if it is no part of the project.',
  },
  { signs: ['permission denied', 'insufficient permission'], remedy: () => SYSTEM_REMEDIES.EACCES },
  {
    signs: [".lock': file exists"],
    remedy: () => 'Wait for the other git command to end. If none is running, delete that lock file.',
  },
  {
    signs: ['index file corrupt', 'index file smaller', 'bad index file', 'unknown index entry', 'index uses'],
    remedy: () =>
      "Git's index is damaged. Delete the file that `git rev-parse --git-path index` names and run `git reset`. " +
      'Your files stay as they are, but nothing is staged afterwards.',
  },
  {
    signs: ['corrupt', 'inflate:', 'unable to unpack', 'object file', 'bad object', 'invalid object', 'unable to read'],
    remedy: () => 'The repository is damaged. `git fsck` shows where, and a new clone has sound objects.',
  },
  { signs: ['unknown option', 'unknown switch'], remedy: () => UPGRADE_GIT },
  {
    signs: ['must be run in a work tree'],
    remedy: () => 'Change to a folder with checked-out files. For a bare repository, `git worktree add` makes one.',
  },
];

/** Git's message, followed by what to do, if the cause is a known one. */
export function withRemedy(stderr: string): string {
  const lowerCase = stderr.toLowerCase();
  const cause = CAUSES.find(({ signs }) => signs.some((sign) => lowerCase.includes(sign)));
  // After an unknown option, git prints a page of usage.
  const [message = ''] = stderr.split('\nusage: ');
  return cause ? `${message}\n${cause.remedy()}` : message;
}

export function gitError(subcommand: string, stderr: string): GateError {
  return new GateError(`\`git ${subcommand}\` failed: ${withRemedy(stderr)}`);
}
