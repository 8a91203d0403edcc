// Under Plug'n'Play, Yarn installs a map that names each package's place relative to the project.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { type DependencySharing, freeIgnoredPaths } from '../../execution/dependency-sharing.ts';
import { isFolder, type MirrorPlan, mirror } from '../../execution/mirror.ts';
import type { ToolExecution } from '../../execution/tools.ts';
import { pathWithin } from '../../system/files.ts';
import { installsPackages } from '../node/dependencies.ts';

const GENERATED = /(\.pnp\.loader\.mjs|\.yarn\/install-state\.gz)$/;
const FOLDER = /(^|\/)\.yarn(\/(cache|unplugged))?$/;
const PNP_MAP = /(^|\/)\.pnp\.(cjs|data\.json)$/;
const LOCATION = /(?<="packageLocation": ")[^"]+?(?=\/?")/g;
/** A package with peers has a made-up place: after the number come that many steps up from .yarn, and then the path. */
const VIRTUAL = /^(\.\/\.yarn\/__virtual__\/[^/]+)\/(\d+)\/(.*)$/;

/** The map of the folder `from`, for use in `to`. Places outside, such as the global cache, stay where they are. */
export function movedMap(map: string, from: string, to: string): string {
  return map.replace(LOCATION, (location) => {
    const [, alias, depth = '0', rest = ''] = VIRTUAL.exec(location) ?? [];
    const place = alias ? resolve(from, '.yarn', '../'.repeat(Number(depth)), rest) : resolve(from, location);
    if (pathWithin(from, place) !== undefined) return location;
    const steps = relative(alias ? resolve(to, '.yarn') : to, place).split(sep);
    const down = steps.filter((step) => step !== '..');
    return (alias ? [alias, steps.length - down.length, ...down] : steps).join('/');
  });
}

/** Yarn rewrites its state whenever it runs a script. */
const plan: MirrorPlan = (path) => (/^(install-state\.gz|cache|unplugged)$/.test(path) ? 'open' : 'link');

const DEPENDENCIES: DependencySharing = {
  prepare(sharing) {
    for (const path of freeIgnoredPaths(sharing, (one) =>
      [PNP_MAP, GENERATED, FOLDER].some((kind) => kind.test(one)),
    )) {
      const [from, to] = [join(sharing.sourceRoot, path), join(sharing.checkout, path)];
      if (PNP_MAP.test(path)) writeFileSync(to, movedMap(readFileSync(from, 'utf8'), dirname(from), dirname(to)));
      else if (GENERATED.test(path)) cpSync(from, to);
      else if (isFolder(from) && !installsPackages(sharing)) mirror(from, to, plan, sharing);
    }
    return {};
  },
};

export const EXECUTION: ToolExecution = { dependencies: DEPENDENCIES };
