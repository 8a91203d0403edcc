import { posix } from 'node:path';

/** Returns a function that gives a file's name without its ending. A file called `folderModule` is known by its folder. */
export function moduleNamer(folderModule?: string): (path: string) => string {
  return (path) => {
    const { dir, name } = posix.parse(path);
    return name === folderModule ? posix.basename(dir) : name;
  };
}
