import type { EventType, Model } from '../../core/contract.ts';
import { emit } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import { prepared } from '../../db/prepared.ts';
import type { Row } from '../../db/schema.ts';

export const aliasesOf = prepared((db, { id }: { id: string }) =>
  db.selectFrom('aliases').select(['label', 'value']).where('user_id', '=', id).orderBy('label'),
);

export const subscriptionsOf = prepared((db, { id }: { id: string }) =>
  db.selectFrom('subscriptions').selectAll().where('user_id', '=', id).orderBy('id'),
);

function summarise(user: Row<'users'>, subscriptions: { channel: Model<'Channel'> }[]): Model<'User'> {
  const channels = new Set(subscriptions.map(({ channel }) => channel));
  return { ...user, subscription_count: subscriptions.length, channels: [...channels].sort() };
}

export async function userSummaries({ db }: Scope, users: Row<'users'>[]): Promise<Model<'User'>[]> {
  const ids = users.map(({ id }) => id);
  const rows = await db
    .selectFrom('subscriptions')
    .select(['user_id', 'channel'])
    .where(isIn(db, 'user_id', ids))
    .execute();
  const owned = new Map(ids.map((id): [string | null, typeof rows] => [id, []]));
  for (const row of rows) owned.get(row.user_id)?.push(row);
  return users.map((user) => summarise(user, owned.get(user.id) ?? []));
}

export async function userDetail({ db }: Scope, user: Row<'users'>): Promise<Model<'UserDetail'>> {
  const subscriptions = await subscriptionsOf(db, user);
  return { ...summarise(user, subscriptions), aliases: await aliasesOf(db, user), subscriptions };
}

export async function userIdentity({ db }: Scope, user: Row<'users'>): Promise<Model<'UserIdentity'>> {
  const { id: hs_id, external_id } = user;
  const aliases = Object.fromEntries((await aliasesOf(db, user)).map(({ label, value }) => [label, value]));
  return { identity: { hs_id, ...(external_id !== null && { external_id }), ...aliases } };
}

export const announceUser = (
  scope: Scope,
  type: Extract<EventType, `user.${string}`>,
  user: Row<'users'>,
): Promise<void> => emit(scope, type, async () => [{ user: summarise(user, await subscriptionsOf(scope.db, user)) }]);
