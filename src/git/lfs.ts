// Git LFS keeps a small pointer in git, and the content on a server that the gate may have no right to read.
import { join } from 'node:path';
import { commandEnvironment } from '../system/environment.ts';
import { readBytesUpTo } from '../system/files.ts';
import { directGitClient, fieldsOf } from './client.ts';

export const LFS_ATTRIBUTE = 'filter=lfs';
/** With this setting, a file whose content cannot be had stays a pointer. */
export const LFS_MAY_FAIL = 'lfs.skipdownloaderrors=true';

const POINTER_START = 'version https://git-lfs.';
const MAX_POINTER_BYTES = 1024;

/** The files of a checkout that hold a pointer in place of their content. */
export async function lfsPointersIn(root: string): Promise<string[]> {
  const git = directGitClient(root, commandEnvironment(root));
  // A test may have damaged the checkout's repository.
  const paths = fieldsOf(await git(['ls-files', '-z', `:(attr:${LFS_ATTRIBUTE})`], { answers: [128] }));
  return paths.filter((path) => {
    const bytes = readBytesUpTo(join(root, path), MAX_POINTER_BYTES);
    return Buffer.isBuffer(bytes) && bytes.toString().startsWith(POINTER_START);
  });
}
