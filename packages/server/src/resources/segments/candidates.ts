import type { SelectQueryBuilder } from 'kysely';
import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { select } from '../../core/store.ts';
import { isIn } from '../../db/expressions.ts';
import type { Row, Tables } from '../../db/schema.ts';
import { externalIdBound } from './filter.ts';

export type Users = SelectQueryBuilder<Tables, 'users', Row<'users'>>;

/** The users that a filter must be tried on: all of the app's, unless it names them by external id. */
export async function candidatesFor(scope: Scope, filter: Model<'Filter'>, path: string): Promise<Users> {
  const { db } = scope;
  const externalIds = externalIdBound(filter, path);
  if (!externalIds) return select(scope, 'users');
  const named = await select(scope, 'users')
    .clearSelect()
    .select('id')
    .where(isIn(db, 'external_id', externalIds))
    .execute();
  // By id alone, or else the index of the order that the caller adds would tempt SQLite into a scan.
  return db
    .selectFrom('users')
    .selectAll('users')
    .where(
      isIn(
        db,
        'users.id',
        named.map(({ id }) => id),
      ),
    );
}
