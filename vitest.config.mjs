import { defineConfig } from 'vitest/config';
import { embed } from './scripts/embed.mjs';

export default defineConfig({
  plugins: [embed()],
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Tests mostly wait for the processes that they start, so every core gets a worker.
    maxWorkers: '100%',
  },
});
