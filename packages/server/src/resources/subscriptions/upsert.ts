import type { Model } from '../../core/contract.ts';
import { emit } from '../../core/events.ts';
import { sha256 } from '../../core/ids.ts';
import { matching } from '../../core/paging.ts';
import type { Scope } from '../../core/scope.ts';
import { create, select, update } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { canonicalToken } from './tokens.ts';

type Status = Model<'SubscriptionStatus'>;

function statusChange(status: Status, now: string): Partial<Row<'subscriptions'>> & { status: Status } {
  if (status === 'subscribed') return { status, opted_in_at: now, unsubscribed_at: null, unsubscribe_reason: null };
  return status === 'unsubscribed' ? { status, unsubscribed_at: now, unsubscribe_reason: 'api' } : { status };
}

/** A known token moves to `user`, and keeps its status unless one is given: an upsert must not undo an opt-out. */
export async function upsertSubscription(
  scope: Scope,
  user: Row<'users'>,
  { channel, token: given, device = {}, status }: Model<'SubscriptionInput'>,
  tokenPath?: string,
): Promise<Row<'subscriptions'>> {
  const { now } = scope;
  const token = canonicalToken(channel, given, tokenPath);
  const token_hash = sha256(token);
  const known = await matching(select(scope, 'subscriptions'), { channel, token_hash }).forUpdate().executeTakeFirst();
  if (known) {
    const change = status && status !== known.status ? statusChange(status, now) : {};
    return update(scope, 'subscriptions', known, {
      ...change,
      user_id: user.id,
      device: { ...known.device, ...device },
    });
  }
  const waiting = channel.endsWith('_push') && device.push_capable === false && status !== 'unsubscribed';
  const subscription = await create(scope, 'subscriptions', 'sub', {
    ...statusChange(waiting ? 'pending' : (status ?? 'subscribed'), now),
    user_id: user.id,
    channel,
    token,
    token_hash,
    device,
    test_device: false,
    last_active_at: now,
  });
  await emit(scope, 'subscription.created', () => [{ subscription }]);
  return subscription;
}
