import type { Report } from '../model/report.ts';
import { formatJson } from './json.ts';

export function formatSarif(report: Report): string {
  return formatJson(report);
}
