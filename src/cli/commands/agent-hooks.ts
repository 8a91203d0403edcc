import type { Command } from 'commander';

export function registerAgentHooks(_hook: Command): void {}
