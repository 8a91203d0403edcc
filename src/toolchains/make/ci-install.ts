import type { CiInstall } from '../ci-install.ts';

const RULE = /^([^\s:=#][^:=\n]*):(?!=)(.*)\n((?:\t.*\n?)*)/gm;

/** The recipes of `targets`, and of what those need. */
function recipesOf(makefile: string, targets: readonly string[]): string {
  const rules = [...makefile.matchAll(RULE)];
  const wanted = new Set(targets);
  const recipes: string[] = [];
  for (const target of wanted) {
    for (const [, , needs = '', recipe = ''] of rules.filter(([, names]) => names?.split(/\s+/).includes(target))) {
      for (const need of needs.match(/\S+/g) ?? []) wanted.add(need);
      recipes.push(recipe.replace(/^\t[@+-]*/gm, '').replace(/\$[({][^)}]*[)}]/g, '$unknown'));
    }
  }
  return recipes.join('\n');
}

export const CI_INSTALL: CiInstall = {
  provides: (_, program) => program === 'make',
  taskCode: ({ read }, [program, ...args]) => (program === 'make' ? recipesOf(read('Makefile'), args) : undefined),
};
