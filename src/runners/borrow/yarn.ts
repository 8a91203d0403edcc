// Under Plug'n'Play, Yarn installs a map that names each package's place relative to the project.
import { relative, resolve, sep } from 'node:path';
import { pathWithin } from '../../system/files.ts';

export const PNP_MAP = /(^|\/)\.pnp\.(cjs|data\.json)$/;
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
