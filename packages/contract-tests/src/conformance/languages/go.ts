import type { Sdk } from '../sdk.ts';

export const go: Sdk = {
  name: 'go',
  folder: 'sdks/go',
  needs: ['go', 'gofmt', 'staticcheck'],
  build: 'go build -C conformance -o "$BUILD/driver" ./driver',
  driver: '"$BUILD/driver"',
};
