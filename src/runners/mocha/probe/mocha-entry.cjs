// biome-ignore-all lint/complexity/useOptionalChain: this file must load on any Node
const { launchOfPackage } = require('./launch.cjs');

const PROGRAM = /^(.*[\\/]mocha)[\\/](bin[\\/]_?mocha(\.[cm]?js)?|lib[\\/]cli[\\/]cli\.[cm]?js)$/;
const USAGE = {
  informationFlags: ['--version', '-V', '--help', '-h', '--list-reporters', '--list-interfaces'],
  otherCommands: ['init'],
};

exports.id = 'mocha';
exports.launch = () => launchOfPackage(PROGRAM, USAGE);
exports.attach = (launch) => {
  if (launch) require('./mocha.cjs').watchLoading();
};
// Programs such as Hardhat load mocha as a library.
exports.onNewEmitter = (emitter) => {
  const constants = emitter.constructor && emitter.constructor.constants;
  if (constants && constants.EVENT_TEST_PENDING) require('./mocha.cjs').watchRunner(emitter);
};
