import { type Migration, Migrator } from 'kysely';
import { SetupError } from '../../core/errors.ts';
import type { Table } from '../columns.ts';
import type { Db } from '../schema.ts';
import firstTables from './0001-tables.json' with { type: 'json' };
import { createTables } from './create-tables.ts';

/** A released migration never changes, so it keeps its own copy of what it creates. */
const migrations: Record<string, Migration> = {
  '0001-tables': { up: (db) => createTables(db, firstTables as Record<string, Table>) },
};

export async function migrate(db: Db): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  const unknown = /previously executed migration (\S+) is missing/.exec(String(error))?.[1];
  if (unknown)
    throw new SetupError(
      `The database is from a newer release: it has the migration ${unknown}. Upgrade pushizo-server.`,
    );
  if (error) throw error;
}
