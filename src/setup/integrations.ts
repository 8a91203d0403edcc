import { agents } from './agents.ts';
import type { Integration } from './managed.ts';

/** What is set up besides the policy and git's hooks. */
export const INTEGRATIONS: readonly Integration[] = [agents];
