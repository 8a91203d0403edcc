// Loaded into every process that heeds NODE_OPTIONS. It tells the gate when a runner starts, and attaches the probes.
// This file, launch.cjs, record.cjs and each runner's entry file must load on any Node, so they keep to old syntax.
// biome-ignore-all lint/style/useNodejsImportProtocol: Node 12 cannot require `node:fs`
// biome-ignore-all lint/complexity/useOptionalChain: nor can it parse `?.`

const OLDEST_NODE = 16;

/** The entry file of each runner's probe. docs/probes.md lists what one can export. */
function loadRunners() {
  const files = require('fs').readFileSync(`${__dirname}/node-runners`, 'utf8').split('\n');
  return files.map((file) => require(`./${file}`));
}

/** The runner whose command this process is, if any, with what its entry file has found out. */
function findLaunch(runners) {
  for (const runner of runners) {
    const launch = runner.launch && runner.launch();
    if (launch) return { runner, launch };
  }
  return {};
}

/** Some runners have no way to add a reporter from outside, so their event sources are noticed as they are made. */
function watchEmitters(runners, record) {
  const EventEmitter = require('events');
  const watchers = runners.filter((runner) => runner.onNewEmitter);
  const notice = record.contained((emitter) => {
    for (const runner of watchers) runner.onNewEmitter(emitter);
  });
  const { init } = EventEmitter;
  EventEmitter.init = function (...args) {
    init.apply(this, args);
    notice(this);
  };
}

function watch(record) {
  record.passOn();
  const runners = loadRunners();
  const { runner: launched, launch } = findLaunch(runners);
  if (launch && launch.runsNoTests) return;
  // This comes before any probe, so that the gate hears of a runner whose probe fails.
  if (launch) record.start(launched.id, { version: launch.version });

  if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
    if (launch) record.fault(`it runs on Node ${process.versions.node}, and the gate needs ${OLDEST_NODE} or later`);
    return;
  }
  // Any program may load a runner as a library, so every probe gets its turn in every process.
  for (const runner of runners) if (runner.attach) runner.attach(runner === launched ? launch : undefined);
  watchEmitters(runners, record);
}

function watchTestFile() {
  for (const runner of loadRunners()) if (runner.attachToTestFile) runner.attachToTestFile();
}

function main() {
  // Deno and Bun have runners of their own, and Deno fails a program that reads a variable without permission.
  if (process.versions.deno || process.versions.bun) return;
  // Under Node's permission model a probe may neither load nor write. The shim tells the gate.
  if (process.permission || !require('worker_threads').isMainThread) return;
  const record = require('./record.cjs');
  record.contained(() => {
    if (process.env.AGENT_GATE_RESULTS) watch(record);
    else if (process.env.AGENT_GATE_FILES) watchTestFile();
  })();
}

try {
  main();
} catch (_error) {
  // Only a runtime without Node's own modules gets here. No supported runner runs on one.
}
