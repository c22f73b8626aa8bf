// The answer to an upsert with an idempotency key is kept for a day, and holds personal data.
import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { prepared } from '../../db/prepared.ts';
import type { Row } from '../../db/schema.ts';

export const linkStoredAnswer = prepared(
  (db, { app_id, test, key, user_id }: Pick<Row<'idempotency_keys'>, 'app_id' | 'test' | 'key' | 'user_id'>) =>
    db
      .updateTable('idempotency_keys')
      .set({ user_id })
      .where((row) => row.and({ app_id, test, key })),
);

/** The keys stay taken, so that a late retry cannot bring the user back. */
export async function blankStoredAnswers({ db }: Scope, user: Row<'users'>): Promise<void> {
  const blank: Model<'UserDetail'> = {
    ...user,
    external_id: null,
    tags: {},
    properties: {},
    aliases: [],
    subscriptions: [],
    subscription_count: 0,
    channels: [],
  };
  await db
    .updateTable('idempotency_keys')
    .set({ response: JSON.stringify(blank), user_id: null })
    .where('user_id', '=', user.id)
    .execute();
}
