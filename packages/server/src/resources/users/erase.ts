import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';
import { forgetChoices } from '../preferences/choices.ts';
import { deleteSubscriptions } from '../subscriptions/change.ts';
import { blankStoredAnswers } from './stored-answers.ts';
import { announceUser } from './views.ts';

/** Erases a locked user. Their events and deliveries stay for the totals, with nothing that points to them. */
export async function eraseUser(scope: Scope, user: Row<'users'>): Promise<void> {
  const { db } = scope;
  const { id } = user;
  // Other resources erase their rows on this event. It names the user, so that webhook receivers can do the same.
  await announceUser(scope, 'user.deleted', { ...user, tags: {}, properties: {} });
  await deleteSubscriptions(
    scope,
    await db.selectFrom('subscriptions').selectAll().where('user_id', '=', id).forUpdate().execute(),
  );
  await forgetChoices(scope, user);
  await blankStoredAnswers(scope, user);
  for (const table of ['aliases', 'inbox_items', 'segment_members'] as const)
    await db.deleteFrom(table).where('user_id', '=', id).execute();
  await db
    .updateTable('events')
    .set({ user_id: null, subscription_id: null, properties: {} })
    .where('user_id', '=', id)
    .execute();
  const deliveries = await db
    .updateTable('deliveries')
    .set({ user_id: null })
    .where('user_id', '=', id)
    .returning('id')
    .execute();
  await db
    .deleteFrom('outbox')
    .where(
      isIn(
        db,
        'id',
        deliveries.map((delivery) => delivery.id),
      ),
    )
    .execute();
  await db.deleteFrom('users').where('merged_into', '=', id).execute();
  await db.deleteFrom('users').where('id', '=', id).execute();
}
