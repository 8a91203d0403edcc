const { launchOfPackage } = require('./launch.cjs');

const PROGRAM = /^(.*[\\/]jest(?:-cli)?)[\\/]bin[\\/]jest\.[cm]?js$/;
const informationFlags = [
  ...['--version', '-v', '--help', '-h', '--init'],
  ...['--clearCache', '--showConfig', '--listTests', '--collectTests'],
];

exports.id = 'jest';
exports.launch = () => launchOfPackage(PROGRAM, { informationFlags });
// Programs such as react-scripts load jest as a library.
exports.attach = () => require('./jest.cjs').watch();
