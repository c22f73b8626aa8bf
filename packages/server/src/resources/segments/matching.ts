import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import type { Predicate } from './condition-sql.ts';

/** Those of the users, who must be the app's, that exist, are not merged and meet the condition. */
export async function usersMatching({ db }: Scope, userIds: string[], condition: Predicate): Promise<Set<string>> {
  const users = db
    .selectFrom('users')
    .select('id')
    .where(isIn(db, 'id', userIds))
    .where('merged_into', 'is', null);
  return new Set((await users.where(condition).execute()).map(({ id }) => id));
}
