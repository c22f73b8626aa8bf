import { defineConfig } from 'tsdown';
import { inlineContract } from '../../api/src/inline.ts';

export default defineConfig([
  { entry: ['src/index.ts', 'src/cli.ts'], fixedExtension: false, dts: false, plugins: [inlineContract()] },
  { entry: { index: 'src/sandbox/types.ts' }, fixedExtension: false, dts: { emitDtsOnly: true, oxc: true } },
  {
    entry: { console: 'console/app.tsx' },
    platform: 'browser',
    tsconfig: 'console/tsconfig.json',
    dts: false,
    minify: true,
    deps: { onlyBundle: ['preact'] },
  },
]);
