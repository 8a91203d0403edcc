export function sha256(content: string | Uint8Array): string {
  // Loading node:crypto takes milliseconds, and most static checks hash nothing.
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(content).digest('hex');
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON with sorted keys and no white space: equal data gives equal text. */
export function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );
}

export function digestOf(data: unknown): string {
  return sha256(canonical(data).normalize());
}
