import type { Model } from '../../core/contract.ts';
import { emit } from '../../core/events.ts';
import { sha256 } from '../../core/ids.ts';
import type { Scope } from '../../core/scope.ts';
import { create, tryFind } from '../../core/store.ts';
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
  const settled = settledStatus({ status: status ?? 'subscribed', channel, device });
  if (settled === 'subscribed') await requireSubscribers(scope, 1);
  const subscription = await create(scope, 'subscriptions', 'sub', {
    ...statusFields(settled, scope.now, 'api'),
    user_id: user.id,
    channel,
    token,
    token_hash: sha256(token),
    device,
    test_device: false,
    last_active_at: scope.now,
  });
  await emit(scope, 'subscription.created', () => [{ subscription }]);
  return subscription;
}
