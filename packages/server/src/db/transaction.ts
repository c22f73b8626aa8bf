import type { Db } from './schema.ts';
import { forgetSharedReads } from './shared-read.ts';

const MAX_ATTEMPTS = 8;
/** PostgreSQL's codes for losing a race: a deadlock, and a unique key that another transaction took first. */
const lostRace = new Set(['40P01', '23505']);

/**
 * Runs `work` in a transaction, or in the one that `db` already is. It may run again after losing a race, and on SQLite
 * it holds the only write lock, so it must use only the `db` that it is given and wait on nothing else.
 */
export async function inTransaction<T>(db: Db, work: (db: Db) => Promise<T>): Promise<T> {
  if (db.isTransaction) return work(db);
  for (let attempt = 1; ; attempt++) {
    try {
      return await db.transaction().execute(work);
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !lostRace.has((error as { code?: string }).code ?? '')) throw error;
    } finally {
      forgetSharedReads();
    }
  }
}
