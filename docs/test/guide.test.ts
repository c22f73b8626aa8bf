// Runs the guide's vitest example as the tests of this file.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/workspace.ts';

const [, code] = /^```ts test\n(.*?)^```/ms.exec(readFileSync(join(root, 'docs/testing.md'), 'utf8'));
const folder = join(root, '.cache/examples');
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'guide.ts'), code);
await import(join(folder, 'guide.ts'));
