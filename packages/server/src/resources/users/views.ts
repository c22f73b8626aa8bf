import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';

function summarise(user: Row<'users'>, channels: Model<'Channel'>[]): Model<'User'> {
  return { ...user, subscription_count: channels.length, channels: [...new Set(channels)].sort() };
}

export async function userSummaries({ db }: Scope, users: Row<'users'>[]): Promise<Model<'User'>[]> {
  const channels = new Map(users.map(({ id }): [string | null, Model<'Channel'>[]] => [id, []]));
  const owned = db.selectFrom('subscriptions').select(['user_id', 'channel']);
  for (const { user_id, channel } of await owned
    .where(
      isIn(
        db,
        'user_id',
        users.map(({ id }) => id),
      ),
    )
    .execute()) {
    channels.get(user_id)?.push(channel);
  }
  return users.map((user) => summarise(user, channels.get(user.id) ?? []));
}

export async function userDetail({ db }: Scope, user: Row<'users'>): Promise<Model<'UserDetail'>> {
  const aliases = await db
    .selectFrom('aliases')
    .select(['label', 'value'])
    .where('user_id', '=', user.id)
    .orderBy('label')
    .execute();
  const subscriptions = await db
    .selectFrom('subscriptions')
    .selectAll()
    .where('user_id', '=', user.id)
    .orderBy('id')
    .execute();
  return {
    ...summarise(
      user,
      subscriptions.map(({ channel }) => channel),
    ),
    aliases,
    subscriptions,
  };
}
