import type { Model } from '../../core/contract.ts';
import type { Row } from '../../db/schema.ts';

type Subscription = Row<'subscriptions'>;
export type StatusFields = Pick<Subscription, 'status'> &
  Partial<Pick<Subscription, 'opted_in_at' | 'unsubscribed_at' | 'unsubscribe_reason'>>;

/** A willing subscription is `pending` for as long as its device cannot take pushes. */
export function settledStatus({
  status,
  channel,
  device,
}: Pick<Subscription, 'status' | 'channel' | 'device'>): Subscription['status'] {
  if (status === 'unsubscribed' || status === 'invalid') return status;
  return channel.endsWith('_push') && device.push_capable === false ? 'pending' : 'subscribed';
}

/** The fields that entering a status sets. */
export function statusFields(
  status: Subscription['status'],
  now: string,
  reason: Model<'UnsubscribeReason'>,
): StatusFields {
  if (status === 'unsubscribed' || status === 'invalid')
    return { status, unsubscribed_at: now, unsubscribe_reason: reason };
  return {
    status,
    unsubscribed_at: null,
    unsubscribe_reason: null,
    ...(status === 'subscribed' && { opted_in_at: now }),
  };
}
