import type { Detection } from '../../execution/detect.ts';

const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];
const TEST_TARGETS = ['test', 'check'];

/** `test:` starts a rule, but `test :=` sets a variable. */
function hasRule(makefile: string, target: string): boolean {
  return RegExp(`^${target}\\s*:(?!=)`, 'm').test(makefile);
}

export const MAKE_DETECTION: Detection = {
  rank: 100,
  manifests: MAKEFILES,
  testCommand(project) {
    const makefiles = MAKEFILES.map((file) => project.read(file));
    const target = TEST_TARGETS.find((name) => makefiles.some((makefile) => hasRule(makefile, name)));
    return target && `make ${target}`;
  },
};
