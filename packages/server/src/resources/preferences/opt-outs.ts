import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { select } from '../../core/store.ts';
import { isIn } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';

export const tryFindCategory = (scope: Scope, key: string): Promise<Row<'categories'> | undefined> =>
  select(scope, 'categories').where('key', '=', key).executeTakeFirst();

export type OptedOut = (userId: string | null, channel: Model<'Channel'>) => boolean;

/** Reads the choices of a batch of users. A category that no longer exists lets nothing through: its opt-outs are gone. */
export async function loadOptOuts(scope: Scope, categoryKey: string, userIds: string[]): Promise<OptedOut> {
  const category = await tryFindCategory(scope, categoryKey);
  if (!category) return () => true;
  const rows = await scope.db
    .selectFrom('preferences')
    .select(['user_id', 'category_id', 'channel', 'opted_in'])
    .where(isIn(scope.db, 'user_id', userIds))
    .execute();
  const choices = new Map(rows.map((row) => [`${row.user_id} ${row.category_id} ${row.channel}`, row.opted_in]));
  return (userId, channel) => {
    const choice = choices.get(`${userId} ${category.id} ${channel}`) ?? choices.get(`${userId} ${category.id} all`);
    return !(choice ?? (category.default_opted_in || category.channels?.includes(channel) === false));
  };
}
