import type { Model } from '../../core/contract.ts';
import { boolean, integer, json, nullable, table, text, time } from '../../db/columns.ts';

type Message = Model<'Message'>;

export const messages = table(
  {
    id: text(),
    app_id: text(),
    test: boolean(),
    source: text<Message['source']>(),
    status: text<Message['status']>(),
    idempotency_key: nullable(text()),
    name: nullable(text()),
    category: nullable(text()),
    template_id: nullable(text()),
    campaign_id: nullable(text()),
    error: nullable(text()),
    content: json<Model<'Content'>>(),
    target: json<Model<'Target'>>(),
    options: json<Model<'SendOptions'>>(),
    labels: json<string[]>(),
    variants: nullable(json<NonNullable<Message['variants']>>()),
    counts: json<Model<'MessageCounts'>>(),
    requested_by: json<Message['requested_by']>(),
    scheduled_for: nullable(time()),
    started_at: nullable(time()),
    completed_at: nullable(time()),
    created_at: time(),
    updated_at: time(),
  },
  { indexes: [{ on: ['app_id', 'id'] }] },
);

/** The pending ones are the queue of sends. */
export const deliveries = table(
  {
    id: text(),
    app_id: text(),
    message_id: text(),
    subscription_id: text(),
    user_id: nullable(text()),
    channel: text<Model<'Channel'>>(),
    provider: nullable(text()),
    status: text<Model<'DeliveryStatus'>>(),
    attempt_count: integer(),
    provider_message_id: nullable(text()),
    error_code: nullable(text()),
    error_message: nullable(text()),
    suppression_reason: nullable(text()),
    /** When it is next worked on. Null once it is no longer pending. */
    due_at: nullable(time()),
    campaign_id: nullable(text()),
    variant_id: nullable(text()),
    send_after: nullable(time()),
    sent_at: nullable(time()),
    delivered_at: nullable(time()),
    opened_at: nullable(time()),
    clicked_at: nullable(time()),
    dismissed_at: nullable(time()),
    converted_at: nullable(time()),
    failed_at: nullable(time()),
    created_at: time(),
  },
  {
    indexes: [
      { on: ['message_id', 'id'] },
      { on: ['message_id', 'subscription_id'], unique: true },
      { on: ['user_id', 'sent_at'] },
      { on: ['campaign_id', 'id'], where: 'campaign_id is not null' },
      { on: ['due_at'], where: 'due_at is not null' },
    ],
  },
);

/** What one recipient got, in their language. */
export interface Rendered {
  language: string | null;
  title: string | null;
  subtitle: string | null;
  body: string | null;
  url: string | null;
  data: Record<string, string>;
}

/** Where a provider would be called, the rendered delivery lands here. Its id is the delivery's. */
export const outbox = table(
  {
    id: text(),
    app_id: text(),
    message_id: text(),
    subscription_id: text(),
    user_id: nullable(text()),
    external_id: nullable(text()),
    channel: text<Model<'Channel'>>(),
    to: text(),
    rendered: json<Rendered>(),
    sent_at: time(),
  },
  { indexes: [{ on: ['app_id', 'id'] }] },
);
