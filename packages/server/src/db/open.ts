import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Dialect, Kysely } from 'kysely';
import { SetupError } from '../core/errors.ts';
import { migrate } from './migrations.ts';
import type { Db } from './schema.ts';

export const isPostgresUrl = (location: string): boolean => /^postgres(ql)?:\/\//.test(location);

async function dialectFor(location: string, durable: boolean): Promise<Dialect> {
  if (isPostgresUrl(location)) return (await import('./postgres.ts')).postgresDialect(location);
  mkdirSync(dirname(location), { recursive: true, mode: 0o700 });
  return (await import('./sqlite.ts')).sqliteDialect(location, durable);
}

/** Opens a SQLite file or a PostgreSQL URL, and brings its tables up to date. Only a throw-away file is not `durable`. */
export async function openDatabase(location: string, { durable = true } = {}): Promise<Db> {
  let db: Db | undefined;
  try {
    db = new Kysely({ dialect: await dialectFor(location, durable) });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    // A URL may hold a password. A connection that fails at every address of a name has a code, but no message.
    const name = isPostgresUrl(location) ? 'The PostgreSQL database' : `The database ${location}`;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new SetupError(`${name} cannot be opened: ${message || code}`, { cause: error });
  }
}
