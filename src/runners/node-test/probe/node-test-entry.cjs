// biome-ignore-all lint/complexity/useOptionalChain: this file must load on any Node
exports.id = 'node:test';
exports.launch = () => (process.execArgv.includes('--test') ? { version: process.versions.node } : undefined);
exports.attach = () => {
  if (process.execArgv.some((arg) => arg.includes('test-isolation'))) require('./node-test.cjs').findStream();
};
exports.onNewEmitter = (emitter) => {
  const isStream = emitter.constructor && emitter.constructor.name === 'TestsStream';
  if (isStream) require('./node-test.cjs').watchStream(emitter);
};
exports.attachToTestFile = () => {
  if (process.env.NODE_TEST_CONTEXT) require('./node-test.cjs').watchFile();
};
