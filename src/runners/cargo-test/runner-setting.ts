// Cargo's `runner` setting names the program that starts test binaries.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { readText, readTextWithin } from '../../system/files.ts';

const PROCESSOR = process.arch === 'arm64' ? 'aarch64' : 'x86_64';
const HOSTS = ['unknown-linux-gnu', 'unknown-linux-musl', 'apple-darwin'].map((system) => `${PROCESSOR}-${system}`);
/** A `cfg(…)` that picks out WebAssembly or a bare-metal target, and so no machine that the gate runs on. */
const OTHER_MACHINE = /^(?!.*\b(not|any)\().*(wasm|target_os\s*=\s*\\?"none)/;

/** Whether a config file sets `runner` for a target that may be this machine. */
function setsHostRunner(config: string): boolean {
  let table = '';
  return config.split('\n').some((line) => {
    if (/^\s*\[/.test(line)) table = line;
    if (!/^[^#]*\brunner\s*=/.test(line)) return false;
    const key = table + line.slice(0, line.lastIndexOf('runner'));
    return key.includes('cfg(') ? !OTHER_MACHINE.test(key) : HOSTS.some((host) => key.includes(host));
  });
}

/** The variables that make `script` the runner, unless the user has a use for the setting. */
export function cargoRunner(env: NodeJS.ProcessEnv, root: string, script: string): NodeJS.ProcessEnv {
  const home = env.CARGO_HOME ?? join(homedir(), '.cargo');
  const configs = ['config.toml', 'config'].flatMap((name) => [
    readTextWithin(root, join('.cargo', name)) ?? '',
    readText(join(home, name)) ?? '',
  ]);
  // Cargo splits the value at spaces. Tests that run without the script are reported.
  if (/\s/.test(script) || configs.some(setsHostRunner)) return {};
  return Object.fromEntries(
    HOSTS.map((host) => [`CARGO_TARGET_${host.toUpperCase().replaceAll('-', '_')}_RUNNER`, script]),
  );
}
