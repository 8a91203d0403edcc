import { join, resolve } from 'node:path';
import { GateError } from '../model/error.ts';
import { CONTRACTS_FOLDER, contractNameOf, NAME_PATTERN } from '../model/layout.ts';
import { namesIn, readBytesUpTo } from '../system/files.ts';
import type { Files } from './source.ts';

export function onDisk(root: string): Files {
  return { bytesUpTo: (path, maxBytes) => readBytesUpTo(resolve(root, path), maxBytes) };
}

export function contractNames(root: string): string[] {
  return [
    ...new Set(
      namesIn(join(root, CONTRACTS_FOLDER)).flatMap((file) => contractNameOf(`${CONTRACTS_FOLDER}/${file}`) ?? []),
    ),
  ];
}

export function requireName(name: string, what: string): void {
  if (NAME_PATTERN.test(name) && name.length <= 100) return;
  throw new GateError(`"${name}" cannot name a ${what}. Use up to 100 letters, digits, "_", "." and "-".`);
}
