import type { Model } from '../../core/contract.ts';
import { emit } from '../../core/events.ts';
import { sha256 } from '../../core/ids.ts';
import type { Scope } from '../../core/scope.ts';
import { tryFind } from '../../core/store.ts';
import { insert, wholeRow } from '../../db/insert.ts';
import type { Row } from '../../db/schema.ts';
import { requireSubscribers } from '../organization/quota.ts';
import { carryChoices } from '../preferences/choices.ts';
import { checkCount, USER_LIMITS } from '../users/limits.ts';
import { subscriptionsOf } from '../users/views.ts';
import { changeSubscription, deleteSubscriptions, tryFindByToken } from './change.ts';
import { settledStatus, statusFields } from './status.ts';
import { canonicalToken } from './tokens.ts';

/** Holds a locked user to their limit. Dead tokens pile up with every reinstall, so the oldest of those make way. */
export async function makeRoom(scope: Scope, user: Row<'users'>, adding: number, path: string): Promise<void> {
  const held = await subscriptionsOf(scope.db, user);
  const excess = held.length + adding - USER_LIMITS.subscriptions;
  if (excess <= 0) return;
  const dead = held.filter(({ status }) => status === 'invalid').slice(0, excess);
  checkCount('subscriptions', held.length + adding - dead.length, path);
  await deleteSubscriptions(scope, dead);
}

/** Takes a canonical token. */
export function newSubscription(
  { app, now, newId }: Scope,
  user: Row<'users'>,
  { channel, token, device = {}, status = 'subscribed' }: Model<'SubscriptionInput'>,
): Row<'subscriptions'> {
  return wholeRow('subscriptions', {
    ...statusFields(settledStatus({ status, channel, device }), now, 'api'),
    id: newId('sub'),
    app_id: app.id,
    user_id: user.id,
    channel,
    token,
    token_hash: sha256(token),
    device,
    test_device: false,
    last_active_at: now,
    created_at: now,
  });
}

/** Adds a subscription to a locked user. A known token moves to them, and an opt-out stays whatever `status` says. */
export async function upsertSubscription(
  scope: Scope,
  user: Row<'users'>,
  { channel, token: given, device = {}, status }: Model<'SubscriptionInput'>,
  tokenPath = 'token',
): Promise<Row<'subscriptions'>> {
  const token = canonicalToken(channel, given, tokenPath);
  const known = await tryFindByToken(scope, channel, token);
  if (known?.user_id !== user.id) await makeRoom(scope, user, 1, tokenPath);
  if (known) {
    const previous =
      known.user_id && known.user_id !== user.id ? await tryFind(scope, 'users', known.user_id) : undefined;
    // An anonymous owner is the same person, not yet named.
    if (previous?.external_id === null) await carryChoices(scope, previous, user);
    const wanted = known.status === 'unsubscribed' ? undefined : status;
    return changeSubscription(scope, known, { user_id: user.id, device, status: wanted });
  }
  const made = newSubscription(scope, user, { channel, token, device, status });
  if (made.status === 'subscribed') await requireSubscribers(scope, 1);
  const subscription = await insert(scope.db, 'subscriptions', made);
  await emit(scope, 'subscription.created', () => [{ subscription }]);
  return subscription;
}
