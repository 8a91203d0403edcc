// A TRX report names the class of a test and its assembly. This finds the file that declares the class.

import { join, posix } from 'node:path';
import { groupBy } from '../../model/collections.ts';
import { pathWithin, readText } from '../../system/files.ts';

export const DOTNET_SOURCE = /\.(cs|fs|vb)$/;
const DECLARATION = /^[\w\t ]*\b(?:class|record|module|type) +(\w+)/gim;
const MAY_HOLD_TESTS = /test|spec/i;
const BUILD_FOLDER = /(?<=^|\/)bin\/.*/;

/** `assembly` is the full path of the built file. */
export type ClassFileFinder = (className: string, assembly: string) => string | undefined;

function sharedFolders(one: string, other: string): number {
  const [ours, theirs] = [one.split('/'), other.split(/[\\/]/)];
  return ours.findIndex((folder, index) => folder !== theirs[index]);
}

function filesByDeclaration(root: string, sources: readonly string[]): Map<string, { file: string }[]> {
  const declarations = sources.flatMap((file) =>
    Array.from((readText(join(root, file)) ?? '').matchAll(DECLARATION), ([, name = '']) => ({ name, file })),
  );
  return groupBy(declarations, ({ name }) => name);
}

/** `files` are the paths of the judged tree. Their texts are read only if a class is not in a file of its name. */
export function classFileFinder(root: string, files: readonly string[]): ClassFileFinder {
  const sources = files.filter((file) => DOTNET_SOURCE.test(file));
  const byName = groupBy(sources, (file) => posix.parse(file).name);
  const byProject = new Map<string, Map<string, { file: string }[]>>();
  function declaring(className: string, built: string): string[] {
    const project = built.replace(BUILD_FOLDER, '');
    const mayDeclare = (file: string): boolean => file.startsWith(project) || MAY_HOLD_TESTS.test(file);
    const declarations = byProject.get(project) ?? filesByDeclaration(root, sources.filter(mayDeclare));
    byProject.set(project, declarations);
    return (declarations.get(className) ?? []).map(({ file }) => file);
  }

  return (fullName, assembly) => {
    const namespace = fullName.split('.');
    const className = namespace.pop() ?? '';
    const built = pathWithin(root, assembly) ?? '';
    const inNamespace = (file: string): number => file.split('/').filter((part) => namespace.includes(part)).length;
    // An assembly is built below its project, and folders are mostly named after namespaces.
    const [nearest] = [...(byName.get(className) ?? declaring(className, built))].sort(
      (a, b) => sharedFolders(b, built) - sharedFolders(a, built) || inNamespace(b) - inNamespace(a),
    );
    return nearest;
  };
}
