import { notFound } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { select } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';

export interface UserName {
  label: string;
  value: string;
}

export const isBuiltInLabel = (label: string): boolean => label === 'hs_id' || label === 'external_id';

/** Finds a user by `hs_id`, `external_id` or an alias. In a transaction, the user stays locked until its end. */
export function tryFindUser(scope: Scope, { label, value }: UserName): Promise<Row<'users'> | undefined> {
  const { db, app } = scope;
  const users = select(scope, 'users')
    .where('merged_into', 'is', null)
    .$if(db.isTransaction, (query) => query.forUpdate());
  if (label === 'external_id') return users.where('external_id', '=', value).executeTakeFirst();
  const owner = db
    .selectFrom('aliases')
    .select('user_id')
    .where((alias) => alias.and({ app_id: app.id, label, value }));
  return users.where('id', '=', label === 'hs_id' ? value : owner).executeTakeFirst();
}

export async function findUser(scope: Scope, name: UserName): Promise<Row<'users'>> {
  const user = await tryFindUser(scope, name);
  if (!user) throw notFound(`user with the ${name.label} "${name.value}"`);
  return user;
}
