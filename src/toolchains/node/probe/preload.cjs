// Loaded into every process that heeds NODE_OPTIONS. It tells the gate when a runner starts, and attaches that runner's
// probe. This file and record.cjs must load on any Node, so they keep to old syntax.
// biome-ignore-all lint/style/useNodejsImportProtocol: Node 12 cannot require `node:fs`
// biome-ignore-all lint/complexity/useOptionalChain: nor can it parse `?.`

const OLDEST_NODE = 16;
const LAUNCHERS = {
  mocha: /^(.*[\\/]mocha)[\\/](bin[\\/]_?mocha(\.[cm]?js)?|lib[\\/]cli[\\/]cli\.[cm]?js)$/,
  jest: /^(.*[\\/]jest(?:-cli)?)[\\/]bin[\\/]jest\.[cm]?js$/,
  vitest: /^(.*[\\/]vitest)[\\/](vitest\.m?js|dist[\\/]cli\.m?js)$/,
};
/** With one of these, a runner prints something and runs no test. */
const INFORMATION_FLAGS = {
  mocha: ['--version', '-V', '--help', '-h', '--list-reporters', '--list-interfaces'],
  jest: ['--version', '-v', '--help', '-h', '--init', '--clearCache', '--showConfig', '--listTests', '--collectTests'],
  vitest: ['--version', '-v', '--help', '-h', '--clearCache', '--listTags'],
};
const TEST_COMMANDS = ['run', 'watch', 'dev', 'related'];
const OTHER_COMMANDS = { mocha: ['init'], jest: [], vitest: ['list', 'bench', 'init', 'doctor', 'complete'] };

/** The runner that this process is, with the folder of its package. */
function launchedRunner() {
  const fs = require('fs');
  const program = fs.existsSync(process.argv[1] || '') ? fs.realpathSync(process.argv[1]) : '';
  const name = Object.keys(LAUNCHERS).find((one) => LAUNCHERS[one].test(program));
  if (!name) return undefined;
  const folder = LAUNCHERS[name].exec(program)[1];
  const manifest = `${folder}/package.json`;
  const version = fs.existsSync(manifest) ? JSON.parse(fs.readFileSync(manifest, 'utf8')).version : undefined;
  return { name, folder, version };
}

function runsNoTests(name) {
  const args = process.argv.slice(2);
  const flags = args
    .filter((arg) => !arg.endsWith('=false'))
    .map((arg) => arg.split('=')[0].replace(/(\w)-([a-z])/g, (_, last, first) => last + first.toUpperCase()));
  const command = args.find((arg) => TEST_COMMANDS.includes(arg) || OTHER_COMMANDS[name].includes(arg));
  const asks = (flag) => args.includes(flag) || flags.includes(flag);
  return INFORMATION_FLAGS[name].some(asks) || OTHER_COMMANDS[name].includes(command);
}

function watch(record) {
  record.passOn();
  const runner = launchedRunner();
  if (runner && runsNoTests(runner.name)) return;
  // This comes before any probe, so that the gate hears of a runner whose probe fails.
  if (runner) record.start(runner.name, { version: runner.version });
  else if (process.execArgv.includes('--test')) record.start('node:test', { version: process.versions.node });

  if (Number.parseInt(process.versions.node, 10) >= OLDEST_NODE) require('./attach.cjs')(runner);
  else if (runner) record.fault(`it runs on Node ${process.versions.node}, and the gate needs ${OLDEST_NODE} or later`);
}

function main() {
  // Deno and Bun have runners of their own, and Deno fails a program that reads a variable without permission.
  if (process.versions.deno || process.versions.bun) return;
  // Under Node's permission model a probe may neither load nor write. The shim tells the gate.
  if (process.permission || !require('worker_threads').isMainThread) return;
  const record = require('./record.cjs');
  record.contained(() => {
    if (process.env.AGENT_GATE_RESULTS) watch(record);
    else if (process.env.AGENT_GATE_FILES && process.env.NODE_TEST_CONTEXT) require('./node-test.cjs').watchFile();
  })();
}

try {
  main();
} catch (_error) {
  // Only a runtime without Node's own modules gets here. No supported runner runs on one.
}
