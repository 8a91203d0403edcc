const { launchOfPackage } = require('./launch.cjs');

const PROGRAM = /^(.*[\\/]vitest)[\\/](vitest\.m?js|dist[\\/]cli\.m?js)$/;
const USAGE = {
  informationFlags: ['--version', '-v', '--help', '-h', '--clearCache', '--listTags'],
  testCommands: ['run', 'watch', 'dev', 'related'],
  otherCommands: ['list', 'bench', 'init', 'doctor', 'complete'],
};

exports.id = 'vitest';
exports.launch = () => launchOfPackage(PROGRAM, USAGE);
exports.attach = (launch) => {
  if (launch) require('./vitest.cjs').watch(launch);
};
