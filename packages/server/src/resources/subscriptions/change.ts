import type { Model } from '../../core/contract.ts';
import { conflict } from '../../core/errors.ts';
import { emit } from '../../core/events.ts';
import { sha256 } from '../../core/ids.ts';
import type { Scope } from '../../core/scope.ts';
import { update } from '../../core/store.ts';
import { isIn } from '../../db/expressions.ts';
import { prepared } from '../../db/prepared.ts';
import type { Row } from '../../db/schema.ts';
import { requireSubscribers } from '../organization/quota.ts';
import { settledStatus, statusFields } from './status.ts';
import { canonicalToken } from './tokens.ts';

type Subscription = Row<'subscriptions'>;
export type SubscriptionChanges = Partial<
  Pick<Subscription, 'token' | 'device' | 'status' | 'test_device' | 'test_device_name' | 'user_id' | 'last_active_at'>
>;

const byHash = prepared(
  (db, { app_id, channel, token_hash }: Pick<Subscription, 'app_id' | 'channel' | 'token_hash'>) =>
    db
      .selectFrom('subscriptions')
      .selectAll()
      .where('app_id', '=', app_id)
      .where('channel', '=', channel)
      .where('token_hash', '=', token_hash)
      .forUpdate(),
);

/** Takes a canonical token. In a transaction, the subscription stays locked until its end. */
export async function tryFindByToken(
  { db, app }: Scope,
  channel: Model<'Channel'>,
  token: string,
): Promise<Subscription | undefined> {
  return (await byHash(db, { app_id: app.id, channel, token_hash: sha256(token) }))[0];
}

/** Changes a locked subscription. `device` is merged, and `reason` is kept if the change stops it. */
export async function changeSubscription(
  scope: Scope,
  known: Subscription,
  changes: SubscriptionChanges,
  reason: Model<'UnsubscribeReason'> = 'api',
): Promise<Subscription> {
  const { channel } = known;
  const token = changes.token === undefined ? known.token : canonicalToken(channel, changes.token);
  const replaced = token !== known.token;
  if (replaced && (await tryFindByToken(scope, channel, token))) throw conflict('Another subscription has this token.');
  const device = { ...known.device, ...changes.device };
  // It was the old token that the provider rejected.
  const wanted = changes.status ?? (replaced && known.status === 'invalid' ? 'subscribed' : known.status);
  const status = settledStatus({ status: wanted, channel, device });
  if (status === 'subscribed' && known.status !== status) await requireSubscribers(scope, 1);
  const subscription = await update(scope, 'subscriptions', known, {
    ...changes,
    token: replaced ? token : undefined,
    token_hash: replaced ? sha256(token) : undefined,
    device,
    ...(status === known.status ? { status } : statusFields(status, scope.now, reason)),
  });
  if (status !== known.status && (status === 'unsubscribed' || status === 'invalid'))
    await emit(scope, status === 'invalid' ? 'subscription.invalidated' : 'subscription.unsubscribed', () => [
      { subscription },
    ]);
  return subscription;
}

/** For a token that its provider rejected. An opt-out stays one, since a new token revives an invalid subscription. */
export async function invalidateSubscription(scope: Scope, known: Subscription): Promise<Subscription> {
  if (known.status === 'unsubscribed') return known;
  return changeSubscription(scope, known, { status: 'invalid' }, 'provider_rejected');
}

/** Takes locked subscriptions. */
export async function deleteSubscriptions(scope: Scope, subscriptions: Subscription[]): Promise<void> {
  const ids = subscriptions.map(({ id }) => id);
  await scope.db
    .deleteFrom('subscriptions')
    .where(isIn(scope.db, 'id', ids))
    .execute();
}
