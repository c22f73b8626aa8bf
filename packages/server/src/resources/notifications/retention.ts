import { firstIdAt, type Retention } from '../../core/retention.ts';
import { isIn } from '../../db/expressions.ts';

/** Removes messages that ended before the cutoff. A campaign's lose only their deliveries: they hold its totals. */
export const expireMessages: Retention = async ({ db, app }, cutoff, limit) => {
  const old = await db
    .selectFrom('messages')
    .select('id')
    .where('app_id', '=', app.id)
    .where('id', '<', firstIdAt('msg', cutoff))
    .where('completed_at', '<', cutoff)
    .where(({ eb, exists, selectFrom }) =>
      eb('campaign_id', 'is', null).or(
        exists(selectFrom('deliveries').select('deliveries.id').whereRef('message_id', '=', 'messages.id')),
      ),
    )
    .limit(limit)
    .execute();
  const messageIds = old.map(({ id }) => id);
  const theirs = db
    .selectFrom('deliveries')
    .select('id')
    .where(isIn(db, 'message_id', messageIds));
  const ids = (await theirs.limit(limit).execute()).map(({ id }) => id);
  for (const table of ['outbox', 'deliveries'] as const)
    await db
      .deleteFrom(table)
      .where(isIn(db, 'id', ids))
      .execute();
  if (ids.length > 0) return ids.length;
  await db
    .deleteFrom('messages')
    .where(isIn(db, 'id', messageIds))
    .where('campaign_id', 'is', null)
    .execute();
  return messageIds.length;
};
