import { agents } from './agents.ts';
import { codeowners } from './codeowners.ts';
import type { Integration } from './managed.ts';
import { workflow } from './workflow.ts';

/** What is set up besides the policy and git's hooks. */
export const INTEGRATIONS: readonly Integration[] = [workflow, codeowners, agents];
