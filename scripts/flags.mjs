// Prints docs/flags.md, from the bundled command's own help.
import { execFileSync } from 'node:child_process';
import { CLI } from './playground.mjs';

/** The names under each heading of a help text that is not "Options", "Arguments" or "Examples". */
function subcommandsIn(help) {
  const sections = help.split('\n\n').filter((section) => /^(?!Options|Arguments|Example)[A-Z][^\n]*:\n/.test(section));
  const names = sections.flatMap((section) => Array.from(section.matchAll(/^ {2}([a-z][\w-]*)/gm), ([, name]) => name));
  return names.filter((name) => name !== 'help');
}

function sectionsFor(words) {
  const help = execFileSync(process.execPath, [CLI, ...words, '--help'], { encoding: 'utf8' });
  const heading = `${words.length > 1 ? '###' : '##'} ${words.join(' ') || 'agent-gate'}`;
  // People never type what comes after `hook`.
  const subcommands = words[0] === 'hook' ? [] : subcommandsIn(help).flatMap((name) => sectionsFor([...words, name]));
  return [`${heading}\n\n\`\`\`text\n${help}\`\`\``, ...subcommands];
}

const introduction = `# Flags

This is the \`--help\` of every command, as \`npm run docs\` collects it. [Commands](commands.md) explains what is judged, the exit
codes and the formats.`;
console.log([introduction, ...sectionsFor([])].join('\n\n'));
