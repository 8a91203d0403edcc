// Tells whether this process is the command of a runner that is installed as a package.
// biome-ignore-all lint/style/useNodejsImportProtocol: this file must load on any Node
const { existsSync, readFileSync, realpathSync } = require('fs');

const program = existsSync(process.argv[1] || '') ? realpathSync(process.argv[1]) : '';

function asCamelCase(arg) {
  return arg.split('=')[0].replace(/(\w)-([a-z])/g, (_, last, first) => last + first.toUpperCase());
}

function runsNoTests({ informationFlags = [], testCommands = [], otherCommands = [] }) {
  const args = process.argv.slice(2);
  const flags = args.filter((arg) => !arg.endsWith('=false')).map(asCamelCase);
  const command = args.find((arg) => testCommands.includes(arg) || otherCommands.includes(arg));
  return (
    otherCommands.includes(command) || informationFlags.some((flag) => args.includes(flag) || flags.includes(flag))
  );
}

/**
 * Returns undefined unless this process runs a file that `programPattern` matches. Its first group is the package's
 * folder. With one of `usage.informationFlags` or `usage.otherCommands` the runner runs no test, unless one of
 * `usage.testCommands` comes before that command.
 */
exports.launchOfPackage = (programPattern, usage) => {
  const match = programPattern.exec(program);
  if (!match) return undefined;
  const folder = match[1];
  const manifest = `${folder}/package.json`;
  const version = existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version : undefined;
  return { folder, version, runsNoTests: runsNoTests(usage) };
};
