// The repository's own modules, as settings and other modules name them.
import { folderOf } from '../names.ts';
import type { Project } from '../project.ts';

const ENDINGS = ['', '.js', '.cjs', '.mjs', '.ts', '.rb', '/index.js'];

/** The file that `name` stands for, as seen from `folder`. */
export function moduleFile(project: Project, folder: string, name: string): Promise<string | undefined> {
  const path = name.replace(/^<rootDir>\/?|^\//, '');
  return project.first(folder, [...ENDINGS.map((ending) => path + ending), `${path.replaceAll('.', '/')}.py`]);
}

/** `file`, and the modules that it imports by a relative path or as pytest plugins. */
export async function withImports(project: Project, file: string): Promise<string[]> {
  const text = (await project.text(file)) ?? '';
  const plugins = /^pytest_plugins\s*=\s*[[(]?[^\])=]*/m.exec(text)?.[0].match(/(?<=["'])[\w.]+(?=["'])/g) ?? [];
  const relative = text.match(/(?<=(?:require\(|import\(?|from) ?["'])\.[^"'\n]+/g) ?? [];
  const found = await Promise.all([
    ...[...relative, ...plugins].map((name) => moduleFile(project, folderOf(file), name)),
    ...plugins.map((name) => moduleFile(project, '', name)),
  ]);
  return [...new Set([file, ...found.filter((path) => path !== undefined)])];
}
