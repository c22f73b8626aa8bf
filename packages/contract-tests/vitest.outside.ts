// The suites that need more than Node, and so are not part of `npm test`.
import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

export default defineConfig({
  ...base,
  test: { ...base.test, include: ['packages/contract-tests/{browser,fuzz,installs}/*.test.ts'] },
});
