import { PostgresAdapter } from 'kysely';
import type { Db, DialectName } from './schema.ts';

export const dialectOf = (db: Db): DialectName =>
  db.getExecutor().adapter instanceof PostgresAdapter ? 'postgres' : 'sqlite';
