// `npm run test:versions`: every runner at each version that .ci/versions.json lists.
import { defineConfig } from 'vitest/config';
import config from '../../../vitest.config.mjs';

export default defineConfig({ ...config, test: { ...config.test, include: ['test/runners/versions/*.versions.ts'] } });
