import type { ActiveContract } from '../model/contract.ts';
import type { Observation } from '../model/finding.ts';
import type { Staleness } from '../model/knowledge.ts';
import { count, shellWord } from '../model/text.ts';

/** Each type that a contract asks for and `added` lacks, with the contract that asks. */
export function missingRecords(
  contracts: readonly ActiveContract[],
  added: readonly string[],
): [string, ActiveContract][] {
  const have = added.map((type) => type.toLowerCase());
  return contracts.flatMap((governing) =>
    governing.contract.records
      .filter((type) => !have.includes(type.toLowerCase()))
      .map((type): [string, ActiveContract] => [type, governing]),
  );
}

export function howToRecord(type: string): string {
  if (/^worklog$/i.test(type)) return 'Add one with `agent-gate log "what you did" --task ID --evidence PATH`.';
  return `Add one with \`agent-gate record ${shellWord(type)} --title "…" --body "…"\`.`;
}

export function recordMissing([type, { name, path }]: readonly [string, ActiveContract]): Observation {
  const message = `Contract "${name}" asks for a new ${type} record, and the change adds none.`;
  return { rule: 'record.missing', path, message, remedy: howToRecord(type) };
}

export function recordRewritten(path: string, type: string, deleted: boolean): Observation {
  return {
    rule: 'record.rewritten',
    path,
    message: `This ${type} is history on the base branch, and it was ${deleted ? 'deleted' : 'edited'}.`,
    remedy:
      'Restore it, and put the correction in a new entry. `agent-gate knowledge quarantine` takes it out of recall.',
  };
}

export function recordSecret(path: string, line: number): Observation {
  return {
    rule: 'record.secret',
    path,
    line,
    message: 'This line holds a credential.',
    remedy: 'Remove it, and revoke it if it was ever committed. `agent-gate log` and `record` redact by themselves.',
  };
}

export function recordNotSearched(path: string, mebibytes: number): Observation {
  return {
    rule: 'record.secret',
    path,
    message: `The file is larger than ${mebibytes} MiB, so it was not searched for credentials.`,
    remedy: 'Split it, or move it out of the bundle.',
  };
}

/** `mayEdit` tells whether the contracts let this change touch the record. */
export function knowledgeStale(path: string, { cause, origin, hops }: Staleness, mayEdit: boolean): Observation {
  const deed = `${origin}, which this change ${cause === 'missing' ? 'deletes' : 'alters'}`;
  const way = hops > 1 ? `Through ${count(hops - 1, 'other record')}, this` : 'This';
  const confirm = `it or, if it still holds, run \`agent-gate knowledge confirm ${shellWord(path)}\`.`;
  const direct = mayEdit
    ? `Correct ${confirm}`
    : `It is outside the contract's scope. In a later change, correct ${confirm}`;
  const remedy = hops > 1 ? 'Read it again. It is fresh once the records between are confirmed.' : direct;
  return { rule: 'knowledge.stale', path, message: `${way} record rests on ${deed}.`, remedy };
}
