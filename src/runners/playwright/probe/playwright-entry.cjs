// `--reporter` would replace the reporters of the user's config. PW_TEST_REPORTER adds one, as it does for editors.
// biome-ignore-all lint/style/useNodejsImportProtocol: this file must load on any Node
const { join } = require('path');
const { launchOfPackage } = require('./launch.cjs');

const PROGRAM = /^(.*[\\/](?:playwright|@playwright[\\/][\w-]+))[\\/]cli\.js$/;
const USAGE = { informationFlags: ['--help', '-h', '--list', '--ui', '--uiHost', '--uiPort'] };
const REPORTER = join(__dirname, 'playwright-reporter.cjs');

exports.id = 'playwright';
exports.launch = () => {
  const isVariableFree = (process.env.PW_TEST_REPORTER || REPORTER) === REPORTER;
  return process.argv[2] === 'test' && isVariableFree ? launchOfPackage(PROGRAM, USAGE) : undefined;
};
exports.attach = (launch) => {
  if (launch) process.env.PW_TEST_REPORTER = REPORTER;
};
