import { join } from 'node:path';
import { defineConfig } from 'tsdown';

const deps = { onlyBundle: ['uuid', '@noble/hashes'] };
const checks = { legacyCjs: false, pluginTimings: false };

export default defineConfig([
  {
    entry: 'src/index.ts',
    format: ['esm', 'cjs'],
    dts: true,
    deps,
    checks,
    outputOptions: { exports: 'named', comments: false },
  },
  {
    entry: { web: 'src/index.ts' },
    platform: 'neutral',
    fixedExtension: true,
    dts: false,
    deps,
    checks,
    outputOptions: { comments: { legal: true, jsdoc: false } },
    plugins: [
      {
        name: 'web-platform',
        resolveId: (id) => (id.endsWith('/platform/node.ts') ? join(import.meta.dirname, 'src/platform/web.ts') : null),
      },
    ],
  },
]);
