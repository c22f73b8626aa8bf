// What each user has seen, and what journeys want them to see.
import { type Listener, on } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { select } from '../../core/store.ts';
import { isIn } from '../../db/expressions.ts';
import { insertAll } from '../../db/insert.ts';
import type { Row } from '../../db/schema.ts';

export type View = Row<'in_app_views'>;

export const unseen = ({ app }: Scope, user_id: string, message_id: string): View => ({
  app_id: app.id,
  user_id,
  message_id,
  impressions: 0,
  last_impression_at: null,
  interacted: false,
  offered: null,
});

/** By the id of their message. */
export async function viewsOf({ db }: Scope, userId: string): Promise<Map<string, View>> {
  const views = await db.selectFrom('in_app_views').selectAll().where('user_id', '=', userId).execute();
  return new Map(views.map((view) => [view.message_id, view]));
}

export async function saveView({ db }: Scope, view: View): Promise<void> {
  await db
    .insertInto('in_app_views')
    .values(view)
    .onConflict((key) => key.columns(['user_id', 'message_id']).doUpdateSet(view))
    .execute();
}

/** Lets the users see an active message once more, whatever its audience and frequency. Tells whether it is active. */
export async function offerInApp(scope: Scope, messageId: string, userIds: string[]): Promise<boolean> {
  const { db, test } = scope;
  const message = await select(scope, 'in_app_messages').where('id', '=', messageId).executeTakeFirst();
  if (message?.status !== 'active') return false;
  await insertAll(
    db,
    'in_app_views',
    userIds.map((id) => unseen(scope, id, messageId)),
    { skipDuplicates: true },
  );
  await db
    .updateTable('in_app_views')
    .set({ offered: test ? 'test' : 'live' })
    .where(isIn(db, 'user_id', userIds))
    .where('message_id', '=', messageId)
    .$if(test, (query) => query.where('offered', 'is', null))
    .execute();
  return true;
}

const forget = (scope: Scope, userId: string): Promise<View[]> =>
  scope.db.deleteFrom('in_app_views').where('user_id', '=', userId).returningAll().execute();

async function mergeViews(scope: Scope, gone: string, survivor: string): Promise<void> {
  const own = await viewsOf(scope, survivor);
  for (const view of await forget(scope, gone)) {
    const kept = own.get(view.message_id) ?? unseen(scope, survivor, view.message_id);
    await saveView(scope, {
      ...kept,
      impressions: kept.impressions + view.impressions,
      last_impression_at: [kept.last_impression_at, view.last_impression_at].filter(Boolean).sort().at(-1) ?? null,
      interacted: kept.interacted || view.interacted,
      offered: view.offered === 'live' ? 'live' : (kept.offered ?? view.offered),
    });
  }
}

export const followUsers: Listener[] = [
  on('user.merged', async (scope, load) => {
    for (const { user } of await load()) if (user.merged_into) await mergeViews(scope, user.id, user.merged_into);
  }),
  on('user.deleted', async (scope, load) => {
    for (const { user } of await load()) await forget(scope, user.id);
  }),
];
