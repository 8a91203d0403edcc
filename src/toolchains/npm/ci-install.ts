import { parse } from 'jsonc-parser';
import { tableAt } from '../../config-diff/formats/data.ts';
import type { CiInstall, CiProject } from '../ci-install.ts';
import { NODE_RUNTIME } from '../node/ci-install.ts';
import { scriptNamed } from './scripts.ts';

const NEEDS_INSTALL = /"((dev)?dependencies|workspaces)"/i;
const RUN_SCRIPTS = ['npm', 'pnpm', 'yarn', 'bun'];

function scriptCode({ read }: CiProject, [manager = '', ...args]: readonly string[]): string | undefined {
  const name = RUN_SCRIPTS.includes(manager) ? scriptNamed(manager, args)?.name : undefined;
  if (name === undefined) return undefined;
  const scripts = tableAt(parse(read('package.json')), 'scripts');
  return [`pre${name}`, name, `post${name}`].flatMap((key) => scripts[key] ?? []).join('\n');
}

export const CI_INSTALL: CiInstall = {
  runtime: NODE_RUNTIME,
  commands({ has, read }) {
    if (has('package-lock.json') || has('npm-shrinkwrap.json')) return ['npm ci'];
    return NEEDS_INSTALL.test(read('package.json')) ? ['npm install'] : [];
  },
  taskCode: scriptCode,
};
