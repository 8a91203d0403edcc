// Loads from the registries what the comparison of settings needs to know about outside tools.

import { Tools } from '../config-diff/tools.ts';
import { ALL_TOOLS } from './all.ts';
import { CONFIG_FILES } from './config-files.ts';

async function loadTools(): Promise<Tools> {
  const configs = await Promise.all(ALL_TOOLS.flatMap(({ config }) => config?.() ?? []));
  return new Tools(CONFIG_FILES, configs);
}

let tools: Promise<Tools> | undefined;

/** Loads the tools on the first call. Later calls give the same object. */
export function configTools(): Promise<Tools> {
  tools ??= loadTools();
  return tools;
}
