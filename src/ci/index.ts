// The registry of CI services whose pipelines the gate reads.
import type { ConfiguredTool } from '../config-diff/tools.ts';
import { github } from './github/index.ts';
import { gitlab } from './gitlab/index.ts';
import { otherServices } from './other-services/index.ts';
import { travis } from './travis/index.ts';

export const CI_SERVICES: readonly ConfiguredTool[] = [github, gitlab, travis, otherServices];
