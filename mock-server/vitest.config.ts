import { defineConfig } from 'vitest/config';

// These checks install from the registry, so they are apart from `npm test`.
export default defineConfig({
  test: { root: import.meta.dirname, include: ['test/*.check.ts'], testTimeout: 120_000, hookTimeout: 300_000 },
});
