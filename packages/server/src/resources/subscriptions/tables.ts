import type { Model } from '../../core/contract.ts';
import { boolean, json, nullable, table, text, time } from '../../db/columns.ts';

export const subscriptions = table(
  {
    id: text(),
    app_id: text(),
    user_id: nullable(text()),
    channel: text<Model<'Channel'>>(),
    /** In its canonical form. */
    token: text(),
    /** The token's SHA-256: the ownership proof, and short enough for an index. */
    token_hash: text(),
    status: text<Model<'SubscriptionStatus'>>(),
    unsubscribe_reason: nullable(text<NonNullable<Model<'Subscription'>['unsubscribe_reason']>>()),
    device: json<Model<'Device'>>(),
    test_device: boolean(),
    test_device_name: nullable(text()),
    last_active_at: time(),
    last_sent_at: nullable(time()),
    last_delivered_at: nullable(time()),
    opted_in_at: nullable(time()),
    unsubscribed_at: nullable(time()),
    created_at: time(),
  },
  {
    indexes: [{ on: ['app_id', 'id'] }, { on: ['app_id', 'channel', 'token_hash'], unique: true }, { on: ['user_id'] }],
  },
);
