// Errors of the operating system, in words that give the path and what to do.

export const SYSTEM_REMEDIES = {
  EACCES: 'Give this user access to it and to the folders above it, or run agent-gate as its owner.',
  EBADF: 'It is not open for that. Check the redirection.',
  EDQUOT: 'Free some space, or have the quota raised.',
  EEXIST: 'Move that file away, or choose another path.',
  EFBIG: 'Raise the limit on file size: see `ulimit -f`.',
  EIO: 'Check the disk or the network share.',
  EISDIR: 'Give the path of a file, or move the folder away.',
  ELOOP: 'Correct or remove the link.',
  EMFILE: 'Raise the limit on open files, for example with `ulimit -n 4096`.',
  ENAMETOOLONG: 'Use a shorter name.',
  ENFILE: 'Close some programs, and try again.',
  ENOENT: 'Check the path.',
  ENOMEM: 'Close some programs, and try again.',
  ENOSPC: 'Free some space on that disk.',
  ENOTDIR: 'Check the path.',
  EPERM: 'Give this user access to it, or run agent-gate as its owner.',
  EROFS: 'Work in a writable copy, or choose another path.',
} as const;

type Code = keyof typeof SYSTEM_REMEDIES;
type SystemError = NodeJS.ErrnoException & { readonly code: Code; readonly dest?: string };

const REASONS: Record<Code, string> = {
  EACCES: 'permission is denied',
  EBADF: 'the file descriptor is bad',
  EDQUOT: 'your disk quota is used up',
  EEXIST: 'a file is in the way',
  EFBIG: 'the file is larger than the system allows',
  EIO: 'the device gave an input/output error',
  EISDIR: 'it is a folder',
  ELOOP: 'symbolic links lead in a circle',
  EMFILE: 'too many files are open',
  ENAMETOOLONG: 'the name is too long',
  ENFILE: 'too many files are open on this system',
  ENOENT: 'there is no such file or folder',
  ENOMEM: 'there is not enough memory',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of the path is not a folder',
  EPERM: 'the operation is not permitted',
  EROFS: 'the file system is read-only',
};

/** What a system call was for, where its name tells. */
const VERBS: Record<string, string> = {
  copyfile: 'copy',
  fsync: 'write',
  mkdir: 'create',
  mkdtemp: 'create',
  open: 'open',
  read: 'read',
  rename: 'write',
  rmdir: 'remove',
  scandir: 'list',
  symlink: 'link',
  unlink: 'remove',
  write: 'write',
};

export function isSystemError(error: unknown): error is SystemError {
  if (!(error instanceof Error)) return false;
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  return syscall !== undefined && Object.hasOwn(SYSTEM_REMEDIES, code);
}

/** For example "the disk is full (ENOSPC)". */
export function reasonOf({ code }: SystemError): string {
  return `${REASONS[code]} (${code})`;
}

/** The reason and the remedy, to follow "Could not …: ". */
export function explain(error: Error): string {
  return isSystemError(error) ? `${reasonOf(error)}. ${SYSTEM_REMEDIES[error.code]}` : error.message;
}

export function describeSystemError(error: SystemError): string {
  const { syscall = '', path, dest } = error;
  if (syscall === 'uv_cwd') return `Could not use the current folder: ${reasonOf(error)}. Change to another one.`;
  // A file is renamed only from a draft, whose name would mean nothing to the user.
  const paths = syscall === 'rename' ? [dest] : [path, dest];
  const place = paths.filter(Boolean).join(' to ') || 'a file';
  return `Could not ${VERBS[syscall] ?? 'use'} ${place}: ${explain(error)}`;
}
