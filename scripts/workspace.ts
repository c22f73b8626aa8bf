import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';

export const root = join(import.meta.dirname, '..');

/** The folders that become npm tarballs. */
export const publishedPackages = ['packages/node', 'packages/server', 'packages/contract-diff', 'mock-server'];

/** Runs a shell command with the workspace's tools on the PATH, and tells whether it succeeded. A quiet one prints only if it fails. */
export function succeeds(command: string, folder = '.', { quiet = false } = {}): boolean {
  const env = {
    ...process.env,
    PATH: `${join(root, 'node_modules/.bin')}${delimiter}${process.env.PATH}`,
    REDOCLY_TELEMETRY: 'off',
    REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true',
  };
  const { status, output } = spawnSync(command, {
    cwd: join(root, folder),
    env,
    shell: true,
    stdio: quiet ? 'pipe' : 'inherit',
  });
  if (quiet && status !== 0) console.error(output.join(''));
  return status === 0;
}

/** Runs a shell command, and ends this process if it fails. */
export function run(command: string, folder = '.', options?: { quiet: boolean }): void {
  if (succeeds(command, folder, options)) return;
  console.error(`Failed in ${folder}: ${command}`);
  process.exit(1);
}
