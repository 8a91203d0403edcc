// With `leak: message`, the finding for a hidden test quotes its assertion, expected value included. That is for the
// agent's eyes in one session. In a stored file it would give the answer to every later agent.

/** Markdown reports escape the colon, and may escape parts of a suite's name. JSON then doubles the backslash. */
const FAILURE_WITH_DETAIL = /(hidden\\*:\/\/[\w.\\/-]+ failed): .*/g;

/** Cuts each line that quotes such a finding after the test's status. */
export function withoutHiddenDetail(text: string): string {
  return text.replace(FAILURE_WITH_DETAIL, '$1');
}

/** The same for every string in JSON data. */
export function withoutHiddenDetails<T>(data: T): T {
  return JSON.parse(JSON.stringify(data), (_, value: unknown) =>
    typeof value === 'string' ? withoutHiddenDetail(value) : value,
  );
}
