import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE = /(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The licence of every package that one of `files` belongs to. */
export function notices(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE.exec(file.replaceAll('\\', '/'))?.[1] ?? []));
  const entries = [...new Set([...folders].map(notice))].sort();
  return `${['This folder bundles the following software.', ...entries].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
