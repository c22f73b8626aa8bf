import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';

export type Recipient = Pick<Row<'subscriptions'>, 'id' | 'user_id' | 'channel'>;

export async function resolveRecipients(
  { db, app, test }: Scope,
  target: Model<'Target'>,
): Promise<{ recipients: Recipient[]; external_id_missing: string[] }> {
  const { include_external_ids = [], include_subscription_ids = [], channels, test_devices_only } = target;
  if (include_external_ids.length + include_subscription_ids.length === 0) throw invalid('target', 'selects nobody');
  const users = await db
    .selectFrom('users')
    .select(['id', 'external_id'])
    .where('app_id', '=', app.id)
    .where(isIn(db, 'external_id', include_external_ids))
    .execute();
  const subscriptions = await db
    .selectFrom('subscriptions')
    .select(['id', 'app_id', 'user_id', 'channel', 'test_device', 'status'])
    .where((row) =>
      row.or([
        isIn(
          db,
          'user_id',
          users.map(({ id }) => id),
        ),
        isIn(db, 'id', include_subscription_ids),
      ]),
    )
    .execute();
  const known = new Set(users.map((user) => user.external_id));
  return {
    recipients: subscriptions.filter(
      ({ app_id, status, channel, test_device }) =>
        app_id === app.id &&
        status === 'subscribed' &&
        (channels?.includes(channel) ?? true) &&
        (test_device || !(test || test_devices_only)),
    ),
    external_id_missing: [...new Set(include_external_ids)].filter((id) => !known.has(id)),
  };
}
