import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const cache = join(import.meta.dirname, '../../.cache/bench');

/**
 * Installs npm packages, by exact version, outside the workspace, so that only a benchmark pays for them.
 * Returns the folder that holds their `node_modules`: load one with `createRequire(join(folder, 'x'))(name)`.
 */
export function installPeers(versions: Record<string, string>): string {
  const manifest = JSON.stringify({ private: true, dependencies: versions });
  const folder = join(cache, createHash('sha256').update(manifest).digest('hex').slice(0, 12));
  const stamp = join(folder, 'installed');
  if (existsSync(stamp)) return folder;
  console.error(`Installing ${Object.keys(versions).join(', ')}…`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), manifest);
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync('npm', ['install', '--prefix', folder, ...flags], { stdio: ['ignore', 'ignore', 'inherit'] });
  writeFileSync(stamp, '');
  return folder;
}
