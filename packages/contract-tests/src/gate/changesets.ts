import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import parseChangeset from '@changesets/parse';
import type { Description } from '@pushizo/contract-diff';
import { git } from './history.ts';

const folder = '.changeset';
const isChangeset = (path: string): boolean => path.endsWith('.md') && posix.basename(path) !== 'README.md';
const releases = (text: string, name: string): boolean =>
  parseChangeset(text).releases.some((release) => release.name === name && release.type !== 'none');

/** Comments and layout do not count. */
export function isSameContract(a: Description, b: Description): boolean {
  const contents = ({ files }: Description): Map<string, unknown> =>
    new Map([...files].map(([path, file]) => [relative('.', resolve(path)), file.data]));
  return isDeepStrictEqual(contents(a), contents(b));
}

export function hasPendingChangeset(root: string, name: string): boolean {
  const files = existsSync(join(root, folder)) ? readdirSync(join(root, folder)).filter(isChangeset) : [];
  return files.some((file) => releases(readFileSync(join(root, folder, file), 'utf8'), name));
}

/** A release deletes its changesets. They are still in its parent commit, or their text is in the changelog. */
export function consumedChangeset(root: string, name: string, version: string, parent: string): boolean {
  const changelog = join(root, 'api/CHANGELOG.md');
  if (existsSync(changelog) && readFileSync(changelog, 'utf8').split(/\r?\n/).includes(`## ${version}`)) return true;
  const files = git(root, 'ls-tree', '--name-only', parent, `${folder}/`).split('\n').filter(isChangeset);
  return files.some((file) => releases(git(root, 'show', `${parent}:./${file}`), name));
}
