export const DEFAULT_LIMITS = { maxTurns: 10, maxTimeMs: 7_200_000, idleMs: 600_000 } as const;
