import { getInput } from '@actions/core';
import { GateError } from '../model/error.ts';
import { didYouMean } from '../model/suggest.ts';

const ROLES = ['judge', 'confirm', 'rerun'] as const;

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

/** An expression that comes to nothing, such as a secret on a fork, gives an empty input. */
function text(name: string): string | undefined {
  return getInput(name) || undefined;
}

function flag(name: string, fallback: boolean): boolean {
  const value = text(name);
  if (value === undefined) return fallback;
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  if (/^(false|no|off|0)$/i.test(value)) return false;
  throw new GateError(`The input \`${name}\` must be true or false, not "${value}".`);
}

export function readInputs(): Inputs {
  const asked = text('role')?.toLowerCase() ?? 'judge';
  const role = ROLES.find((name) => name === asked);
  if (!role) {
    throw new GateError(`The input \`role\` cannot be "${asked}".${didYouMean(asked, ROLES)} Use ${ROLES.join(', ')}.`);
  }
  if (role !== 'confirm' && text('result')) throw new GateError('The input `result` needs `role: confirm`.');
  return {
    role,
    token: text('token'),
    vaultKey: text('vault-key'),
    static: flag('static', false),
    contract: text('contract'),
    task: text('task'),
    comment: flag('comment', true),
    result: text('result'),
  };
}
