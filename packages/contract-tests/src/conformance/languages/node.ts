import type { Sdk } from '../sdk.ts';

/** `npm test` and `npm run ci:local` check this package, and it has benchmarks of its own. */
export const node: Sdk = {
  name: 'node',
  folder: '.',
  needs: ['node'],
  driver: 'node --import tsx packages/contract-tests/src/conformance/node-driver.ts',
};
