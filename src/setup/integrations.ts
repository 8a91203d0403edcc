import { agents } from './agents.ts';
import type { Integration } from './files/managed.ts';
import { codeowners } from './github/codeowners.ts';
import { workflow } from './github/workflow.ts';

/** What is set up besides the policy and git's hooks. */
export const INTEGRATIONS: readonly Integration[] = [workflow, codeowners, agents];
