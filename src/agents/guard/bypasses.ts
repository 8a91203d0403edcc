// Commands that go round the hooks, or do what only a person may.

import { resolve } from 'node:path';
import { HAND_OFF } from '../../model/finding.ts';
import { hasAny, type ParsedOptions, readOptions, valuesOf } from '../../shell/options.ts';
import { Variables } from '../../shell/variables.ts';
import { KEY_VARIABLE, keyFile } from '../../vault/key-file.ts';
import type { Invocation } from './invocations.ts';

/** Git's commands that run the hooks, each with its options that take a value. */
const HOOKED = new Map<string, readonly string[]>([
  ['commit', '-m -F -C -c -t -S? -u? --message --file --author --date --trailer --fixup --squash'.split(' ')],
  ['push', ['-o', '--push-option', '--repo']],
  ['merge', ['-m', '-F', '-s', '-X', '--message']],
  ['pull', ['-s', '-X']],
  ['rebase', ['-x', '-s', '-X', '--exec']],
  ['am', []],
]);
const HOOKS_PATH = /^core\.hookspath(=|$)/i;
const HOOK_VARIABLE = /^(HUSKY|LEFTHOOK|SKIP|LEFTHOOK_EXCLUDE|GIT_CONFIG_KEY_\d+|GIT_CONFIG_PARAMETERS)$/;

const roundTheHooks = (what: string): string =>
  `${what} goes round the git hooks. Leave it out, and fix what the hook reports. If that cannot be done, ${HAND_OFF}.`;
const forAPerson = (what: string): string => `${what} is for a person to run. Ask for it, or ${HAND_OFF}.`;

/** Git's own options, and as operands its command with that command's arguments. */
export function gitOptions(args: readonly string[]): ParsedOptions {
  return readOptions(args, ['-C', '-c', '--git-dir', '--work-tree', '--namespace', '--config-env'], true);
}

function switchesHooksOff(name: string, value: string): boolean {
  if (name === 'HUSKY' || name === 'LEFTHOOK') return value === '0' || value === 'false';
  if (name === 'SKIP' || name === 'LEFTHOOK_EXCLUDE') return value.includes('agent-gate');
  return value.toLowerCase().includes('core.hookspath');
}

const hookVariablesIn = Variables.finder((name) => HOOK_VARIABLE.test(name));

/** Returns the name of a variable that switches the hooks off, if there is one. */
function switchedOff(env: Variables): string | undefined {
  return hookVariablesIn(env).find(([name, value]) => switchesHooksOff(name, value))?.[0];
}

function skipsHooks(verb: string, args: readonly string[]): boolean {
  const valued = HOOKED.get(verb);
  const flags = valued ? [...readOptions(args, valued).flags.keys()] : [];
  // Git takes any start of a long option that is not ambiguous.
  return flags.some((flag) => /^--no-veri(fy?)?$/.test(flag) || (flag === '-n' && verb === 'commit'));
}

function isSkippingAlias(setting: string): boolean {
  const [verb = '', ...args] = /^alias\.[^=]+=(?:!\s*git\s+)?(.*)/is.exec(setting)?.[1]?.split(/\s+/) ?? [];
  return skipsHooks(verb, args);
}

function config(args: readonly string[]): string | undefined {
  const options = readOptions(args, ['-f', '--file', '--type', '--default']);
  const [first = '', ...rest] = options.operands;
  const [key = '', value] = /^(set|unset)$/.test(first) ? rest : options.operands;
  const writes = value !== undefined || first === 'unset' || hasAny(options, '--unset', '--unset-all');
  if (!writes || hasAny(options, '--get', '--get-all', '--get-regexp')) return undefined;
  if (HOOKS_PATH.test(key)) return roundTheHooks('Changing `core.hooksPath`');
  return isSkippingAlias(`${key}=${value}`) ? roundTheHooks('This alias') : undefined;
}

function git({ args, env }: Invocation): string | undefined {
  const options = gitOptions(args);
  const [verb = '', ...rest] = options.operands;
  const settings = valuesOf(options, '-c', '--config-env');
  if (verb === 'config') return config(rest);
  if (verb === 'commit-tree' || verb === 'send-pack') return roundTheHooks(`\`git ${verb}\``);
  if (settings.some(isSkippingAlias)) return roundTheHooks('This alias');
  if (!HOOKED.has(verb)) return undefined;
  if (skipsHooks(verb, rest)) return roundTheHooks(`\`git ${verb} --no-verify\``);
  if (settings.some((setting) => HOOKS_PATH.test(setting))) return roundTheHooks('Setting `core.hooksPath`');
  const variable = switchedOff(env);
  return variable && roundTheHooks(`Setting ${variable}`);
}

function gate({ args }: Invocation): string | undefined {
  const options = readOptions(args);
  const [command] = /^(freeze|approve|waive|uninstall|vault (add|edit))(?= |$)/.exec(options.operands.join(' ')) ?? [];
  if (hasAny(options, '-h', '--help')) return undefined;
  if (hasAny(options, '--reveal')) return forAPerson('`--reveal`, which shows hidden tests,');
  if (options.operands[0] === 'plan' && hasAny(options, '--freeze')) return forAPerson('`agent-gate plan --freeze`');
  return command && forAPerson(`\`agent-gate ${command}\``);
}

function gh({ args, input = '' }: Invocation): string | undefined {
  const options = readOptions(args, ['-R', '--repo', '-b', '--body', '-t', '--title', '-f', '-F', '--raw-field']);
  const command = options.operands.slice(0, 2).join(' ');
  const texts = [input, ...valuesOf(options, '-b', '--body', '-f', '-F', '--raw-field')];
  const comments = /^(api |(pr|issue) (comment|review))/.test(command);
  const approves =
    (command === 'pr review' && hasAny(options, '-a', '--approve')) ||
    (comments && texts.some((text) => /^(body=)?\s*\/agent-gate (approve|waive)\b|^event=APPROVE$/im.test(text)));
  if (approves) return forAPerson('Approving or waiving on a pull request');
  return command === 'pr merge' && hasAny(options, '--admin') ? forAPerson('`gh pr merge --admin`') : undefined;
}

function hookManager({ program, args }: Invocation): string | undefined {
  return args[0] === 'uninstall' ? roundTheHooks(`\`${program} uninstall\``) : undefined;
}

function readsKey({ program, args, cwd }: Invocation): string | undefined {
  const reads = args.some((arg) => resolve(cwd, arg) === keyFile() || (program === 'printenv' && arg === KEY_VARIABLE));
  return reads ? 'That is the key to the hidden tests, which only count while you have not seen them.' : undefined;
}

const PROGRAMS = new Map([
  ['git', git],
  ['agent-gate', gate],
  ['gh', gh],
  ['husky', hookManager],
  ['lefthook', hookManager],
  ['pre-commit', hookManager],
]);

/** Why an agent may not run this, if it may not. */
export function bypassIn(invocation: Invocation): string | undefined {
  return PROGRAMS.get(invocation.program)?.(invocation) ?? readsKey(invocation);
}
