import { defineConfig } from 'tsdown';
import { inlineContract } from '../../api/src/inline.ts';

export default defineConfig({
  entry: ['src/index.ts', 'src/cli.ts'],
  platform: 'node',
  fixedExtension: false,
  dts: false,
  plugins: [inlineContract()],
});
