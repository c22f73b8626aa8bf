// Builds each published package (or those named) whose inputs changed since its last build.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { publishedPackages, root, run } from './workspace.ts';

const sharedInputs = ['pnpm-lock.yaml', 'tsconfig.json', 'api/**', 'packages/faults/src/**'];

function fingerprint(folder: string): string {
  const hash = createHash('sha256');
  const ignore = ['**/node_modules/**', '**/dist/**', '**/test/**'];
  for (const file of globSync([...sharedInputs, `${folder}/**`], { cwd: root, ignore }).sort()) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

const named = process.argv.slice(2);
for (const folder of named.length > 0 ? named : publishedPackages) {
  const stamp = join(root, '.cache/build', basename(folder));
  const current = fingerprint(folder);
  if (existsSync(join(root, folder, 'dist')) && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;
  console.error(`Building ${folder}…`);
  run('tsdown --log-level warn', folder, { quiet: true });
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, current);
}
