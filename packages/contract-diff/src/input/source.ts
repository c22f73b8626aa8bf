import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, posix, resolve } from 'node:path';
import { InputError } from './error.ts';

const maxBytes = 256 * 2 ** 20;

/** Where the files of one description are kept. */
export interface Source {
  entry: string;
  /** The git ref that holds the files, unless they are on disk. */
  ref?: string;
  read(path: string): string;
  sibling(path: string, relative: string): string;
}

export const isUrl = (text: string): boolean => /^([a-z][a-z\d+.-]*:)?\/\//i.test(text);

/** Windows PowerShell writes UTF-16 when output is redirected. The decoder drops a byte order mark. */
const decode = (bytes: Buffer): string =>
  new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8').decode(bytes);

export function readText(path: string, cwd: string): string {
  const absolute = resolve(cwd, path);
  if (!existsSync(absolute)) throw new InputError(path, undefined, 'there is no such file');
  const stats = statSync(absolute);
  if (stats.isDirectory()) throw new InputError(path, undefined, 'this is a folder; name a file');
  if (stats.size > maxBytes) throw new InputError(path, undefined, `the file is over ${maxBytes / 2 ** 20} MB`);
  try {
    return decode(readFileSync(absolute));
  } catch (error) {
    throw new InputError(path, undefined, (error as Error).message);
  }
}

function gitSource(ref: string, entry: string, cwd: string): Source {
  // Git reads a path from the repository's root, unless it starts with a dot segment.
  const prefix = /^\.\.?\//.test(entry) ? './' : '';
  return {
    entry: prefix + posix.normalize(entry),
    ref,
    sibling: (path, relative) => prefix + posix.join(posix.dirname(path), relative),
    read(path) {
      try {
        const args = ['cat-file', 'blob', '--end-of-options', `${ref}:${path}`];
        return decode(execFileSync('git', args, { cwd, maxBuffer: maxBytes, stdio: 'pipe' }));
      } catch (error) {
        const { stderr, message } = error as Error & { stderr?: Buffer };
        const cause = (stderr?.toString() || message).replace(/^fatal: /, '').trim();
        throw new InputError(`${ref}:${path}`, undefined, `git cannot read it: ${cause}`);
      }
    },
  };
}

/** Opens a path or a `gitref:path`. A file that exists wins, so that a colon may be part of its name. */
export function openSource(location: string, cwd: string): Source {
  if (isUrl(location)) throw new InputError(location, undefined, 'nothing is fetched; download it and name the file');
  const colon = location.indexOf(':');
  if (colon > 0 && !isAbsolute(location) && !existsSync(resolve(cwd, location))) {
    return gitSource(location.slice(0, colon), location.slice(colon + 1), cwd);
  }
  return {
    entry: join(location),
    read: (path) => readText(path, cwd),
    sibling: (path, relative) => (isAbsolute(relative) ? relative : join(dirname(path), relative)),
  };
}
