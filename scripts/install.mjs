// Installs the workspace. Plain JavaScript, because it runs before any TypeScript tool exists.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const wanted = new URL('pnpm-lock.yaml', root);
const installed = new URL('node_modules/.installed-lock.yaml', root);
const fresh = existsSync(installed) && readFileSync(installed).equals(readFileSync(wanted));

if (!fresh) {
  console.error('Installing dependencies…');
  const { status } = spawnSync(
    'npm run --silent pnpm -- install --frozen-lockfile --config.confirm-modules-purge=false',
    {
      cwd: fileURLToPath(root),
      shell: true,
      stdio: ['ignore', 2, 2],
    },
  );
  if (status !== 0) process.exit(status ?? 1);
  copyFileSync(wanted, installed);
}
