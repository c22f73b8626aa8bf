import { emit } from '../../core/events.ts';
import { sha256 } from '../../core/ids.ts';
import type { Scope } from '../../core/scope.ts';
import { create } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { requireSubscribers } from '../organization/quota.ts';
import { type Address, findAddresses } from './named.ts';
import type { Recipient } from './tables.ts';

/** Makes subscriptions without a user of addresses that had none. Another request may have made some meanwhile. */
export async function addContacts(scope: Scope, addresses: Address[]): Promise<Recipient[]> {
  const { now } = scope;
  const { known, unknown } = await findAddresses(scope, addresses);
  await requireSubscribers(scope, unknown.length);
  const made: Row<'subscriptions'>[] = [];
  for (const { channel, token } of unknown) {
    const fields = { channel, token, token_hash: sha256(token), device: {}, test_device: false, last_active_at: now };
    made.push(await create(scope, 'subscriptions', 'sub', { ...fields, status: 'subscribed', opted_in_at: now }));
  }
  await emit(scope, 'subscription.created', () => made.map((subscription) => ({ subscription })));
  return [...known, ...made].map(({ id, user_id, channel }) => [id, user_id, channel, null]);
}
