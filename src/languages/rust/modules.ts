// cargo finds a file of tests only if it is the root of a crate, or a `mod` line leads to it.

import { posix } from 'node:path';
import type { ModuleLinks, ReadText } from '../../test-diff/test-reader.ts';
import { moduleNamer } from '../module-names.ts';

const CRATE_ROOT = /(^|\/)(lib|main|build|(tests|bin)\/[^/]+)\.rs$/;
/** Ways to take in a file without a `mod` line of its name. */
const INDIRECT = /#\[path\b|include!|automod/;

export const moduleName = moduleNamer('mod');

/** A `mod` line may go when its file goes. */
async function leadsToTests(path: string, test: string, read: ReadText): Promise<boolean> {
  const [folder, name] = [path.replace(/[^/]*$/, ''), test.replace(/.* > /, '')];
  const places = [folder, `${folder}${moduleName(path)}/`].flatMap((start) => [
    `${start}${name}.rs`,
    `${start}${name}/mod.rs`,
  ]);
  return (await Promise.all(places.map(read))).some((text) => text !== undefined && /#\[.*test|^\w+!\(/m.test(text));
}

/** Whether nothing declares a new file. `changed` holds the texts of the other files that the change writes. */
async function isOrphan(path: string, changed: readonly string[], read: ReadText): Promise<boolean> {
  if (!path.endsWith('.rs') || CRATE_ROOT.test(path)) return false;
  const name = moduleName(path);
  const folder = posix.dirname(path.replace(/\/mod\.rs$/, ''));
  const parents = [
    `${folder}.rs`,
    ...['mod', 'lib', 'main', '../lib', '../main'].map((own) => posix.join(folder, `${own}.rs`)),
  ];
  const crate = path.replace(/(^|\/)(src|tests)\/.*/, '$1');
  const texts = [...changed, ...(await Promise.all([...parents, `${crate}Cargo.toml`].map(read)))];
  const declared = (text = ''): boolean =>
    INDIRECT.test(text) ||
    text.includes(posix.basename(path)) ||
    Array.from(text.matchAll(/\bmod\s+(?:r#)?(\w+)\s*;/g)).some(([, own]) => own === name);
  return !texts.some((text) => declared(text));
}

export const RUST_MODULE_LINKS: ModuleLinks = { isOrphan, leadsToTests };
