export function formatJson(report: object): string {
  // A CI runner that reads this output would obey `##[`; the escape means the same to a JSON parser.
  return `${JSON.stringify(report, null, 2).replaceAll('##[', '##\\u005b')}\n`;
}
