import { join } from 'node:path';
import { isMapping } from '../../model/digest.ts';
import { GateError } from '../../model/error.ts';
import { readText } from '../../system/files.ts';
import { appendChild, memberOf, parseJson, removeChild } from '../files/json-edit.ts';
import type { Managed } from '../files/managed.ts';

const MANIFEST = 'package.json';
/** Both sh and cmd read this. An install must not fail where there is no gate or no repository, as in an image. */
const TURN_ON = 'agent-gate init --local || exit 0';
const AND_TURN_ON = ` && (${TURN_ON})`;
/** A script that already turns hooks on. */
const INSTALLS = /"(prepare|postinstall)"\s*:\s*"[^\n]*(husky|agent-gate init)/;

/** These managers write git's hooks anew at each install, and the gate's line has to be put back after them. */
export function rewritesHooks(root: string): boolean {
  return /"(simple-git-hooks|yorkie|ghooks)"\s*:/.test(readText(join(root, MANIFEST)) ?? '');
}

function install(text = '{}'): string {
  if (text.includes(TURN_ON)) return text;
  const root = parseJson(MANIFEST, text);
  const scripts = memberOf(root, 'scripts');
  if (!isMapping((scripts ?? root).value)) throw new GateError(`${MANIFEST} and its \`scripts\` must be objects.`);
  if (!scripts) return appendChild(text, root, { prepare: TURN_ON }, 'scripts');
  const prepare = memberOf(scripts, 'prepare');
  if (!prepare) return appendChild(text, scripts, TURN_ON, 'prepare');
  const script = JSON.stringify(prepare.value ? prepare.value + AND_TURN_ON : TURN_ON);
  return text.slice(0, prepare.valueStart) + script + text.slice(prepare.end);
}

function remove(text: string): string {
  const root = parseJson(MANIFEST, text);
  const scripts = memberOf(root, 'scripts');
  const prepare = memberOf(scripts, 'prepare');
  if (!scripts || prepare?.value !== TURN_ON) return text.replace(AND_TURN_ON, '');
  return scripts.children.length > 1 ? removeChild(text, scripts, prepare) : removeChild(text, root, scripts);
}

/** Adding husky as a dependency would need the network, or leave the lock file behind. So the gate brings its own. */
export function prepareScript(wanted: boolean): Managed {
  return {
    path: MANIFEST,
    purpose: 'an install turns the hooks on in each clone',
    wanted,
    standing: (text) => (text.includes(TURN_ON) ? 'intact' : INSTALLS.test(text) ? 'theirs' : 'absent'),
    install,
    remove,
  };
}
