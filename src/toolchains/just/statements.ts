// Rewrites the statements that only a justfile has into ones that the reader of Makefiles knows.
import { shellWord } from '../../model/text.ts';
import type { Dialect } from '../make/targets.ts';

const IMPORT = /^import\?? +["']([^"'\n]+)["'].*/gm;
const ALIAS = /^alias +([\w-]+) *:= *(\S+).*/gm;
/** A line that is not indented, and sets no variable. */
const RULE_LINE = /^(?!.*:=)\S.*/gm;
const RECIPE_OF_MODULE = /(?<![\w-])[\w-]+::\S+/g;
const MODULE = /^mod\?? +([\w-]+)(?: +["']([^"'\n]+)["'])?.*/gm;
/** Stands for `::` in the name of a recipe, where a colon would end the name. */
const MODULE_SEPARATOR = '//';

/** A rule by which `web::test` runs the recipe `test` of the first of the module's possible files that is there. */
function moduleRule(name: string, path: string | undefined): string {
  const folder = path ?? name;
  const files = [`${folder}/mod.just`, `${folder}/justfile`, `${folder}/Justfile`, path ?? `${name}.just`];
  return `${name}${MODULE_SEPARATOR}%:\n\tjust ${files.map((file) => `--justfile ${shellWord(file)}`).join(' ')} $*`;
}

function recipeName(written: string): string {
  return written.replace('::', MODULE_SEPARATOR);
}

function asMakefile(justfile: string): string {
  return justfile
    .replace(IMPORT, 'include $1')
    .replace(ALIAS, '$1: $2')
    .replace(RULE_LINE, (line) => line.replace(RECIPE_OF_MODULE, recipeName))
    .replace(MODULE, (_, name: string, path?: string) => moduleRule(name, path));
}

export const JUST_DIALECT: Dialect = { asMakefile, asTarget: recipeName, startsBesideFile: true };
