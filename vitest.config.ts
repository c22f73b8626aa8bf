import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import tsconfig from './tsconfig.json' with { type: 'json' };

// Tests import the published packages from source, as the type checker does.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: resolve(import.meta.dirname, String(source)),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['{api,docs,mock-server,scripts,packages/*}/test/**/*.test.ts'],
    setupFiles: ['scripts/test-setup.ts'],
    // Files share loaded modules, so a test must leave no global state behind.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
