import type { Report } from '../model/report.ts';
import { formatJson } from './json.ts';

export function formatMarkdown(report: Report): string {
  return formatJson(report);
}
