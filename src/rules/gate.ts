import { type ChangedFile, verbFor } from '../model/change.ts';
import type { Observation } from '../model/finding.ts';
import {
  APPROVALS_FOLDER,
  CONFIG_FILES,
  CONTRACTS_FOLDER,
  GATE_FOLDER,
  isUnder,
  KNOWLEDGE_FOLDER,
  SCHEMAS_FOLDER,
  SIGNERS_FILE,
  VAULT_FOLDER,
} from '../model/layout.ts';

const FOLDERS = [
  [SCHEMAS_FOLDER, 'a record schema'],
  [CONTRACTS_FOLDER, 'part of a contract that does not govern this change'],
  [VAULT_FOLDER, "a hidden suite that is not this change's own"],
  [GATE_FOLDER, "one of the gate's own files"],
] as const;

/** What a path in the gate's own folder is, in words. Records and approvals are not the gate's settings. */
export function gateFileRole(path: string, bundles: readonly string[]): string | undefined {
  if (CONFIG_FILES.includes(path)) return "the gate's policy";
  if (path === SIGNERS_FILE) return 'the list of who may approve';
  // As a file or a link, in place of the folder.
  if (path === GATE_FOLDER) return "the gate's folder";
  if (!isUnder(GATE_FOLDER, path)) return undefined;
  const open = [APPROVALS_FOLDER, KNOWLEDGE_FOLDER, ...bundles.filter((bundle) => isUnder(GATE_FOLDER, bundle))];
  if (open.some((folder) => isUnder(folder, path))) return undefined;
  return FOLDERS.find(([folder]) => isUnder(folder, path))?.[1];
}

export function gateModified(file: ChangedFile, role: string, detail = ''): Observation {
  return {
    rule: 'gate.modified',
    path: file.path,
    message: `This file was ${verbFor(file)}, and it is ${role}.${detail}`,
    remedy: 'A person must approve this. If the work does not need it, undo it.',
  };
}
