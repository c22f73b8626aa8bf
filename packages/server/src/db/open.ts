import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Dialect, Kysely } from 'kysely';
import { SetupError } from '../core/errors.ts';
import { migrate } from './migrations/index.ts';
import type { Log } from './postgres-pool.ts';
import type { Db } from './schema.ts';

export const isPostgresUrl = (location: string): boolean => /^postgres(ql)?:\/\//.test(location);

interface OpenOptions {
  durable?: boolean;
  log?: Log;
}

async function dialectFor(location: string, { durable = true, log }: OpenOptions): Promise<Dialect> {
  if (isPostgresUrl(location)) return (await import('./postgres.ts')).postgresDialect(location, log);
  // Taken for a path, a mistyped URL would start an empty database, in a folder named after its password.
  if (/^["' ]*[a-z][\w+:-]+:\/|\bpassword=/i.test(location) || location.trim() === '')
    throw new SetupError('The database must be a SQLite path, or a URL that starts with postgres:// or postgresql://.');
  mkdirSync(dirname(location), { recursive: true, mode: 0o700 });
  return (await import('./sqlite.ts')).sqliteDialect(location, durable);
}

/** Opens a SQLite file or a PostgreSQL URL, and brings its tables up to date. Only a throw-away file is not `durable`. */
export async function openDatabase(location: string, options: OpenOptions = {}): Promise<Db> {
  let db: Db | undefined;
  try {
    db = new Kysely({ dialect: await dialectFor(location, options) });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    if (error instanceof SetupError) throw error;
    const name = isPostgresUrl(location) ? 'The PostgreSQL database' : `The database ${location}`;
    throw new SetupError(`${name} cannot be opened: ${(error as Error).message}`);
  }
}
