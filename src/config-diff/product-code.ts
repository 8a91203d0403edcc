import { isTestName, nameOf } from './path-names.ts';
import type { Project } from './project.ts';

const PRODUCT = /^(src|lib|app|cmd|pkg|dist|build|bin)\//;

/** Code under test, which a check may well start or source. */
export function isProduct({ tools }: Project, path: string): boolean {
  const name = nameOf(path);
  const isCheck = isTestName(name) || name.includes('check') || name.includes('verify');
  return PRODUCT.test(path) && !isCheck && !tools.files.is('definesTasks', path);
}
