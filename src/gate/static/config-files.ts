// Gathers from the registries which files can change how tests are run. Every check loads this.
import { FileClassifier } from '../../config-diff/file-classifier.ts';
import { CI_PATTERNS } from '../../config-diff/paths.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { RUNNERS } from '../../runners/index.ts';
import { TOOLCHAINS } from '../../toolchains/index.ts';

const descriptors = [...RUNNERS, ...TOOLCHAINS, ...LANGUAGES];

export const CONFIG_FILES = new FileClassifier([
  ...descriptors.flatMap(({ configPatterns }) => configPatterns ?? []),
  CI_PATTERNS,
]);
