// The flags that say what to judge, for each command that judges.
import { type Command, Option } from 'commander';
import type { CheckRequest } from '../gate/check.ts';
import { terminalProgress } from './terminal.ts';

export interface ChangeFlags {
  base?: string;
  head?: string;
  staged?: true;
  static?: true;
  contract?: string;
  branch?: string;
}

export function withChangeFlags(command: Command): Command {
  return command
    .option('--base <ref>', 'the branch that the change goes into (default: the default branch)')
    .addOption(new Option('--staged', 'judge the index').conflicts('head'))
    .option('--head <rev>', 'judge a commit')
    .option('--static', 'run no commands, and leave tasks pending')
    .option('--contract <name-or-path>', 'also hold the change to this contract')
    .option('--branch <name>', "the branch's name, where git cannot tell");
}

export function requestFrom(flags: ChangeFlags): CheckRequest {
  const { base, branch, contract } = flags;
  const head = flags.head === undefined ? flags.staged && { staged: flags.staged } : { revision: flags.head };
  const checkMode = flags.static ? 'static' : 'full';
  return { cwd: process.cwd(), base, head, branch, contract, checkMode, progress: terminalProgress() };
}
