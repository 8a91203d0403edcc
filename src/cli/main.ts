#!/usr/bin/env node
import { cacheCompiledCode } from '../system/engine.ts';
import { startPlainHook } from './plain-hook.ts';

const args = process.argv.slice(2);
// A cache is a file that an agent can write, so only the runs that guide work use it, and none that proves it.
if (args[0] === 'hook' || args.includes('--static')) cacheCompiledCode();

async function start(): Promise<void> {
  if (!(await startPlainHook(args))) await import('./program.ts');
}

start().catch((error: Error) => {
  process.stderr.write(`agent-gate is not installed whole, so it cannot judge. Install it again.\n${error.message}\n`);
  process.exitCode = 2;
});
