import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { publishedPackages, root, run } from './workspace.ts';

const destination = join(root, 'dist');
rmSync(destination, { recursive: true, force: true });
for (const folder of publishedPackages) {
  run(`npm run --silent pnpm -- --dir ${folder} pack --pack-destination "${destination}"`);
}
