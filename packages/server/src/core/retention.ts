import type { SelectQueryBuilder } from 'kysely';
import { encodeTime } from 'ulid';
import { isIn } from '../db/expressions.ts';
import type { Row, Tables } from '../db/schema.ts';
import type { Scope } from './scope.ts';
import type { AppTable } from './store.ts';

/**
 * Deletes, in the scope's transaction, about `limit` at most of an app's rows that are older than `cutoff`, and gives
 * their number. It is called again until it gives 0. The cutoff is the plan's `retention_days` ago.
 */
export type Retention = (scope: Scope, cutoff: string, limit: number) => Promise<number>;

type Candidates<T extends AppTable> = SelectQueryBuilder<Tables, T, Pick<Row<T>, 'id'>>;

/** Every id with this prefix that was made before `time` sorts below this one. */
export const firstIdAt = (prefix: string, time: string): string =>
  `${prefix}_${encodeTime(Math.max(0, Date.parse(time)))}`;

/** Expires rows by the time in their id, so the table needs an index on (app_id, id). `narrow` spares some. */
export function expire<T extends AppTable>(
  table: T,
  idPrefix: string,
  narrow: (query: Candidates<T>, cutoff: string) => Candidates<T> = (query) => query,
): Retention {
  const name = table as 'users';
  return async ({ db, app }, cutoff, limit) => {
    const old = db
      .selectFrom(name)
      .select('id')
      .where('app_id', '=', app.id)
      .where('id', '<', firstIdAt(idPrefix, cutoff));
    const rows = await (narrow(old as never, cutoff) as unknown as typeof old).limit(limit).execute();
    const ids = rows.map(({ id }) => id);
    if (ids.length > 0)
      await db
        .deleteFrom(name)
        .where(isIn(db, 'id', ids))
        .execute();
    return ids.length;
  };
}
