// Every runner, toolchain, language and CI service. Where two of them know the same file, the earlier one is asked first.

import { CI_SERVICES } from '../ci/index.ts';
import type { ConfiguredTool } from '../config-diff/tools.ts';
import type { ExecutedTool } from '../execution/tools.ts';
import { LANGUAGES } from '../languages/index.ts';
import { RUNNERS } from '../runners/index.ts';
import { TOOLCHAINS } from '../toolchains/index.ts';

export const EXECUTED_TOOLS: readonly (ConfiguredTool & ExecutedTool)[] = [...LANGUAGES, ...TOOLCHAINS, ...RUNNERS];
export const ALL_TOOLS: readonly ConfiguredTool[] = [...EXECUTED_TOOLS, ...CI_SERVICES];
