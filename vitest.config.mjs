import { defineConfig } from 'vitest/config';
import { embed } from './scripts/embed.mjs';

export default defineConfig({
  plugins: [embed()],
  test: {
    include: ['test/**/*.test.ts'],
    // Vitest would hand an embedded file from node_modules to Node, which does not know the id.
    server: { deps: { inline: [/embed:/] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Tests mostly wait for the processes that they start, so every core gets a worker.
    maxWorkers: '100%',
  },
});
