// Writes a record, and says at once if the contract leaves no room for it.

import { contractNames } from '../../contract/on-disk.ts';
import type { Written } from '../../model/knowledge.ts';
import { type RecordRequest, writeRecord } from '../../records/commands/record.ts';
import { ALWAYS_ALLOWED_TYPES } from '../../records/record-types.ts';
import { projectRoot } from '../../system/project-root.ts';
import { check } from '../check.ts';

async function scopeNotes(root: string, type: string, path: string): Promise<string[]> {
  if (ALWAYS_ALLOWED_TYPES.includes(type) || contractNames(root).length === 0) return [];
  // The record is written by now. If the change cannot be judged, the next `check` says why.
  const report = await check({ cwd: root, checkMode: 'static', hook: true }).catch(() => undefined);
  if (!report?.findings.some((finding) => finding.rule === 'scope.outside' && finding.path === path)) return [];
  return [
    `The contract does not ask for a ${type}, so \`check\` will report this file (scope.outside). Keep it for ` +
      'another change, or record it as a WikiEntry.',
  ];
}

export async function addRecord(cwd: string, request: RecordRequest): Promise<Written> {
  const { type, ...written } = await writeRecord(cwd, request);
  return { ...written, notes: [...written.notes, ...(await scopeNotes(projectRoot(cwd), type, written.path))] };
}
