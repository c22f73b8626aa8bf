import { firstIdAt, type Retention } from '../../core/retention.ts';
import { isIn } from '../../db/expressions.ts';

/** Removes the links to messages that have expired. */
export const expireMessageLinks: Retention = async ({ db, app }, cutoff, limit) => {
  const links = await db
    .selectFrom('journey_messages')
    .select(['journey_id', 'message_id'])
    .where('journey_id', 'in', db.selectFrom('journeys').select('id').where('app_id', '=', app.id))
    .where('message_id', '<', firstIdAt('msg', cutoff))
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('messages').select('id').whereRef('id', '=', 'message_id'))),
    )
    .limit(limit)
    .execute();
  if (links.length === 0) return 0;
  await db
    .deleteFrom('journey_messages')
    .where(isIn(db, 'journey_id', [...new Set(links.map((link) => link.journey_id))]))
    .where(
      isIn(
        db,
        'message_id',
        links.map((link) => link.message_id),
      ),
    )
    .execute();
  return links.length;
};
