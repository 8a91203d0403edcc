export function sha256(content: string | Uint8Array): string {
  return sha256OfPieces([content]);
}

/** The hash of the pieces joined, for content that is too large to copy. */
export function sha256OfPieces(pieces: Iterable<string | Uint8Array>): string {
  // Loading node:crypto takes milliseconds, and most static checks hash nothing.
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
  for (const piece of pieces) hash.update(piece);
  return hash.digest('hex');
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
