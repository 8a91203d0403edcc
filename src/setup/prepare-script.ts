import { parseYaml } from '../model/yaml.ts';
import { dataOf, valueAt } from './entry.ts';
import type { Managed } from './managed.ts';
import { spliceIn, spliceOut, spliceString } from './splice.ts';

const PREPARE = ['scripts', 'prepare'];
/** Both sh and cmd read this. An install must not fail where there is no gate or no repository, as in an image. */
const TURN_ON = 'agent-gate init --local || exit 0';
const AND_TURN_ON = ` && (${TURN_ON})`;

/** Adding husky as a dependency would need the network, or leave the lock file behind. So the gate brings its own. */
export function prepareScript(wanted: boolean): Managed {
  const path = 'package.json';
  const scriptIn = (text: string): unknown => valueAt(dataOf(path, text), PREPARE);
  return {
    path,
    purpose: 'an install turns the hooks on in each clone',
    wanted,
    standing(text) {
      if (text.includes(TURN_ON)) return 'intact';
      const scripts = JSON.stringify(valueAt(parseYaml(text).value?.data, ['scripts'])) ?? '';
      return /\bhusky\b|agent-gate init/.test(scripts) ? 'theirs' : 'absent';
    },
    install(text = '{}') {
      if (text.includes(TURN_ON)) return text;
      const script = scriptIn(text);
      if (script === undefined) return spliceIn(text, PREPARE, TURN_ON);
      return spliceString(text, PREPARE, script ? script + AND_TURN_ON : TURN_ON);
    },
    remove: (text) => (scriptIn(text) === TURN_ON ? spliceOut(text, PREPARE) : text.replace(AND_TURN_ON, '')),
  };
}
