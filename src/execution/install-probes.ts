// Writes the probes of all tools to one folder, and makes commands load them.

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { groupBy } from '../model/collections.ts';
import shimStart from './probe/shim.sh?raw';
import type { Probe, ProbedCheckout, Shim } from './probe.ts';
import type { ExecutionTools } from './tools.ts';

const DEFAULT_PATH = '/usr/bin:/bin';

export interface InstalledProbes {
  readonly folder: string;
  /** Returns `env`, with what makes the runners in `command` write their records to the folder `results`. */
  attach(env: NodeJS.ProcessEnv, command: string, results: string): NodeJS.ProcessEnv;
}

function write(path: string, content: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: 0o755 });
}

function writeFiles(folder: string, probes: readonly Probe[], checkout: ProbedCheckout): void {
  for (const probe of probes) {
    const files = probe.files?.(checkout, folder) ?? {};
    for (const [name, content] of Object.entries(files)) write(join(folder, name), content);
  }
  const manifests = probes.flatMap(({ manifest }) => manifest ?? []);
  for (const [file, parts] of groupBy(manifests, (manifest) => manifest.file)) {
    write(join(folder, file), parts.flatMap(({ lines }) => lines).join('\n'));
  }
}

/** Each part becomes a function, so that it can end with `return`. */
function shimScript(parts: readonly Shim[]): string {
  const calls = parts.map(({ script }) => `_part() {\n${script}\n}\n_part "$@"\n`);
  return `${shimStart}${calls.join('')}exec "$_name" "$@"\n`;
}

/** Returns `path` with the shims in front. A shim for a program that is not installed would make it seem to be. */
function withShims(folder: string, probes: readonly Probe[], path: string): string {
  const isInstalled = (program: string): boolean => path.split(':').some((one) => existsSync(join(one, program)));
  const shims = probes.flatMap(({ shim }) => shim ?? []);
  const shimFolders: string[] = [];
  for (const [name, parts] of groupBy(shims, (shim) => shim.name)) {
    const shimFolder = join(folder, `${name}-shim`);
    for (const program of parts.flatMap(({ programs }) => programs).filter(isInstalled)) {
      write(join(shimFolder, program), shimScript(parts));
    }
    shimFolders.push(shimFolder);
  }
  return [...shimFolders, path].join(':');
}

export function installProbes(tools: ExecutionTools, scratchFolder: string, checkout: ProbedCheckout): InstalledProbes {
  const probes = tools.flatMap(({ probe }) => probe ?? []);
  const folder = join(scratchFolder, probes.find(({ folderName }) => folderName)?.folderName ?? 'probes');
  writeFiles(folder, probes, checkout);
  return {
    folder,
    attach(env, command, results) {
      const attached: NodeJS.ProcessEnv = { ...env, AGENT_GATE_RESULTS: results };
      if (process.platform !== 'win32') attached.PATH = withShims(folder, probes, env.PATH ?? DEFAULT_PATH);
      for (const probe of probes) {
        Object.assign(attached, probe.env?.({ command, env, root: checkout.root, probeFolder: folder }));
      }
      return attached;
    },
  };
}
