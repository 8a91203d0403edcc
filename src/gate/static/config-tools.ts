// Loads from the registries what the comparison of settings needs to know about outside tools.
import { RUNNERS } from '../../config-diff/tables/all.ts';
import type { Tools } from '../../config-diff/tools.ts';
import { CONFIG_FILES } from './config-files.ts';

async function loadTools(): Promise<Tools> {
  return {
    files: CONFIG_FILES,
    runners: RUNNERS,
  };
}

let tools: Promise<Tools> | undefined;

/** Loads the tools on the first call. Later calls give the same object. */
export function configTools(): Promise<Tools> {
  tools ??= loadTools();
  return tools;
}
