import { defineConfig } from 'vitest/config';
import workspace from '../../../vitest.config.ts';

// These need PostgreSQL, Redis and nginx, so they are apart from `npm test`.
export default defineConfig({
  resolve: workspace.resolve,
  test: {
    root: import.meta.dirname,
    fileParallelism: false,
    reporters: 'verbose',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
