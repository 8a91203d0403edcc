// The Action's inputs, as action.yml describes them.
import { getInput } from '@actions/core';
import { GateError } from '../model/error.ts';
import { didYouMean } from '../model/suggest.ts';

const ROLES = ['judge', 'confirm', 'rerun'] as const;
const TRUE_WORDS = new Set(['true', 'yes', 'on', '1']);
const FALSE_WORDS = new Set(['false', 'no', 'off', '0']);

export interface Inputs {
  readonly role: (typeof ROLES)[number];
  readonly token?: string;
  readonly vaultKey?: string;
  readonly static: boolean;
  readonly contract?: string;
  readonly task?: string;
  readonly comment: boolean;
  readonly result?: string;
}

/** An empty input counts as missing. A workflow passes one for an expression without a value, such as a secret on a fork. */
function textInput(name: string): string | undefined {
  return getInput(name) || undefined;
}

function booleanInput(name: string, fallback: boolean): boolean {
  const value = textInput(name);
  if (value === undefined) return fallback;
  if (TRUE_WORDS.has(value.toLowerCase())) return true;
  if (FALSE_WORDS.has(value.toLowerCase())) return false;
  throw new GateError(`The input \`${name}\` must be true or false, not "${value}".`);
}

export function readInputs(): Inputs {
  const roleName = textInput('role')?.toLowerCase() ?? 'judge';
  const role = ROLES.find((name) => name === roleName);
  if (!role) {
    throw new GateError(
      `The input \`role\` cannot be "${roleName}".${didYouMean(roleName, ROLES)} Use ${ROLES.join(', ')}.`,
    );
  }
  if (role !== 'confirm' && textInput('result')) throw new GateError('The input `result` needs `role: confirm`.');
  return {
    role,
    token: textInput('token'),
    vaultKey: textInput('vault-key'),
    static: booleanInput('static', false),
    contract: textInput('contract'),
    task: textInput('task'),
    comment: booleanInput('comment', true),
    result: textInput('result'),
  };
}
