// What is learnt about a delivery after it was sent. Each fact counts once, so a repeat changes nothing.
import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { find, tryFind, update } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { invalidateSubscription } from '../subscriptions/change.ts';
import { suppress } from '../suppressions/suppress.ts';
import { addCount, announceDeliveries, saveProgress } from './progress.ts';

type Delivery = Row<'deliveries'>;
type Fact = 'delivered' | 'opened' | 'clicked' | 'converted' | 'bounced' | 'failed';

export type Receipt =
  | { type: 'received' | 'dismissed' | 'converted' | 'bounced' | 'token_invalid' | 'clicked' }
  | { type: 'opened'; button_id?: string };

/** An open proves receipt, and a click an open. */
const stamps: Partial<Record<Receipt['type'], ('delivered' | 'opened' | 'clicked' | 'dismissed' | 'converted')[]>> = {
  received: ['delivered'],
  opened: ['delivered', 'opened'],
  clicked: ['delivered', 'opened', 'clicked'],
  dismissed: ['delivered', 'dismissed'],
  converted: ['converted'],
};

/** The change that a receipt makes, and the facts that are new. A receipt for what was never sent means nothing. */
export function applyReceipt(
  delivery: Delivery,
  type: Receipt['type'],
  now: string,
): { change: Partial<Delivery>; facts: Fact[] } {
  if (delivery.status !== 'sent' && delivery.status !== 'delivered') return { change: {}, facts: [] };
  const names = stamps[type];
  if (!names) {
    const status = type === 'bounced' ? 'bounced' : 'failed';
    const error_message = type === 'bounced' ? 'The address took no mail.' : 'The provider no longer knows the token.';
    return { change: { status, error_code: type, error_message, failed_at: now, delivered_at: null }, facts: [status] };
  }
  const fresh = names.filter((name) => delivery[`${name}_at`] === null);
  const change: Partial<Delivery> = Object.fromEntries(fresh.map((name) => [`${name}_at`, now]));
  if (change.delivered_at) change.status = 'delivered';
  return { change, facts: fresh.filter((name) => name !== 'dismissed') };
}

async function updateSubscription(scope: Scope, id: string, facts: Fact[]): Promise<void> {
  const { now } = scope;
  const found = await tryFind(scope, 'subscriptions', id);
  if (!found) return;
  const { channel, token } = found;
  if (facts.includes('delivered')) await update(scope, 'subscriptions', found, { last_delivered_at: now });
  if (facts.includes('bounced') && (channel === 'email' || channel === 'sms'))
    await suppress(scope, { channel, value: token, reason: 'bounce' }, 'provider');
  if (facts.includes('failed')) await invalidateSubscription(scope, found);
}

/** Records a receipt in the scope's transaction, with the message's counts and the events. Another app's delivery is a 404. */
export async function recordReceipt(scope: Scope, deliveryId: string, receipt: Receipt): Promise<Delivery> {
  const before = await find(scope, 'deliveries', deliveryId);
  const button_id = receipt.type === 'opened' ? receipt.button_id : undefined;
  const { change, facts } = applyReceipt(before, button_id === undefined ? receipt.type : 'clicked', scope.now);
  const delivery = await update(scope, 'deliveries', before, change);
  const message = facts.length > 0 && (await tryFind(scope, 'messages', delivery.message_id));
  if (!message) return delivery;
  for (const fact of facts) addCount(message, fact);
  if (before.delivered_at !== null && delivery.delivered_at === null) addCount(message, 'delivered', -1);
  await saveProgress(scope, [message]);
  await updateSubscription(scope, delivery.subscription_id, facts);
  for (const fact of facts) {
    if (fact === 'converted') continue;
    const type: Model<'WebhookDeliveryEventType'> = `delivery.${fact}`;
    await announceDeliveries(scope, type, [delivery.id], fact === 'clicked' ? button_id : undefined);
  }
  return delivery;
}
