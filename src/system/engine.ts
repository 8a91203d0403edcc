// Keeps V8's bytecode between runs. Compiling the bundle is a quarter of a static check, and Node 20 has no such cache.
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import { Script } from 'node:vm';
import { readCached, writeCached } from './user-cache.ts';

/** The chunks that were compiled from source, by their name in the cache. */
const unsaved = new Map<string, Script>();

function save(): void {
  if (unsaved.size === 0) return;
  writeCached('bytecode', new Map([...unsaved].map(([name, script]) => [name, script.createCachedData()])));
  unsaved.clear();
}

function loadChunk(module: NodeJS.Module, filename: string): void {
  const { ino, ctimeMs } = statSync(filename);
  // V8 refuses bytecode that was saved under other flags, and it is then saved again.
  const name = `${basename(filename)}-${ino}-${ctimeMs}-${process.version}-${process.arch}`;
  const cachedData = readCached('bytecode', name);
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  if (script.cachedDataRejected !== false) unsaved.set(name, script);
  script.runInThisContext()(module.exports, module.require.bind(module), module, filename, dirname(filename));
}

/** Applies to every chunk that is loaded from here on. */
export function cacheCompiledCode(): void {
  createRequire(import.meta.filename).extensions['.cjs'] = loadChunk;
  process.on('exit', save);
}

let isLongRun = false;

export function expectLongRun(): void {
  isLongRun = true;
}

/** How much source a cache of parsed code may stand for. Only a long run meets the same file again and again. */
export function cachedCharacters(): number {
  return isLongRun ? 3_000_000 : 250_000;
}

/** V8 would optimise WebAssembly in the background and hold up the exit, which only a long run gains from. */
export function favourStartUp(): void {
  if (isLongRun) return;
  // Bytecode is valid only under the flags that it was saved with.
  save();
  // Loading node:v8 takes milliseconds, which most hooks can save.
  process.getBuiltinModule('node:v8').setFlagsFromString('--liftoff-only');
}
