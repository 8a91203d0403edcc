// Most new records are log entries and verdicts. They leave the lessons as they are, so the index is not built again.
import { readBytesUpTo } from '../../../system/files.ts';
import { bundleOf } from '../../bundles.ts';
import { parseRecord } from '../../parsing/record.ts';

const MAX_FILES = 100;
const MAX_BYTES = 1 << 20;
const FIELDS_ABOUT_LESSONS = ['sources', 'supersedes', 'contradicts'];

function isJournalOnly(root: string, bundles: readonly string[], path: string): boolean {
  const bundle = bundleOf(bundles, path);
  const bytes = bundle === undefined ? undefined : readBytesUpTo(`${root}/${path}`, MAX_BYTES);
  const record = Buffer.isBuffer(bytes) ? parseRecord(path, bundle ?? '', bytes).value : undefined;
  if (!record || FIELDS_ABOUT_LESSONS.some((name) => record.fields[name] !== undefined)) return false;
  if (record.type === 'Experience') return record.fields.verdict !== undefined;
  return record.type === 'Worklog' || record.type === 'Handoff';
}

export function areJournalOnly(root: string, bundles: readonly string[], paths: readonly string[]): boolean {
  return paths.length <= MAX_FILES && paths.every((path) => isJournalOnly(root, bundles, path));
}
