import { execFileSync } from 'node:child_process';

export const manifestPath = 'api/package.json';
export const unreleased = '0.0.0';

/** A commit that raised the contract package's version. */
export interface Release {
  commit: string;
  version: string;
  date: Date;
}

export const git = (root: string, ...args: string[]): string =>
  execFileSync('git', args, { cwd: root, encoding: 'utf8', stdio: 'pipe' }).trim();

export const isHigher = (version: string, than: string): boolean =>
  version.localeCompare(than, 'en', { numeric: true }) > 0;

function versionAt(root: string, commit: string): string {
  if (!git(root, 'ls-tree', commit, manifestPath)) return unreleased;
  return JSON.parse(git(root, 'show', `${commit}:./${manifestPath}`)).version ?? unreleased;
}

/** The releases on this branch, oldest first, and whether a shallow clone may hide earlier ones. */
export function readHistory(root: string): { releases: Release[]; complete: boolean } {
  const shallow = git(root, 'rev-parse', '--is-shallow-repository') === 'true';
  const log = git(root, 'log', '--first-parent', '--reverse', '--format=%h %cI', '--', manifestPath);
  const releases: Release[] = [];
  let highest = unreleased;
  let complete = true;
  for (const [index, line] of log.split('\n').filter(Boolean).entries()) {
    const [commit = '', date = ''] = line.split(' ');
    const version = versionAt(root, commit);
    if (!isHigher(version, highest)) continue;
    highest = version;
    // The oldest commit of a shallow clone seems to add every file, whenever its version was really set.
    if (shallow && index === 0) complete = false;
    else releases.push({ commit, version, date: new Date(date) });
  }
  return { releases, complete };
}
