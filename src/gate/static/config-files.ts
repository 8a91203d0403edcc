// Gathers from the registries which files can change how tests are run. Every check loads this.

import { CI_SERVICES } from '../../ci/index.ts';
import { FileClassifier } from '../../config-diff/file-classifier.ts';
import type { ConfiguredTool } from '../../config-diff/tools.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { RUNNERS } from '../../runners/index.ts';
import { TOOLCHAINS } from '../../toolchains/index.ts';

export const ALL_TOOLS: readonly ConfiguredTool[] = [...RUNNERS, ...TOOLCHAINS, ...LANGUAGES, ...CI_SERVICES];

export const CONFIG_FILES = new FileClassifier(ALL_TOOLS.flatMap(({ configPatterns }) => configPatterns ?? []));
