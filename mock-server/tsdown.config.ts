import { defineConfig } from 'tsdown';
import { inlineContract } from '../api/src/inline.ts';

export default defineConfig({ entry: ['src/index.ts'], plugins: [inlineContract()] });
