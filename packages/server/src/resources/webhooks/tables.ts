import type { Model } from '../../core/contract.ts';
import { boolean, integer, json, nullable, table, text, time } from '../../db/columns.ts';

export const webhooks = table(
  {
    id: text(),
    app_id: text(),
    url: text(),
    description: nullable(text()),
    events: json<Model<'WebhookEventType'>[]>(),
    event_filters: json<Model<'WebhookEventFilters'>>(),
    batch: boolean(),
    header_names: json<string[]>(),
    /** The signing secrets and the headers' values, encrypted by the vault. */
    secrets: text(),
    status: text<Model<'WebhookStatus'>>(),
    disabled_reason: nullable(text()),
    failure_count: integer(),
    failing_since: nullable(time()),
    last_success_at: nullable(time()),
    last_failure_at: nullable(time()),
    previous_secret_expires_at: nullable(time()),
    created_at: time(),
    updated_at: time(),
  },
  { indexes: [{ on: ['app_id', 'id'] }] },
);

/** Those with a `due_at` are the queue. */
export const webhook_deliveries = table(
  {
    id: text(),
    app_id: text(),
    endpoint_id: text(),
    event_type: text(),
    event_id: text(),
    subject_id: nullable(text()),
    /** Set when it first goes out in a batch, which is then retried as it was. */
    batch_id: nullable(text()),
    attempt: integer(),
    status: text<Model<'WebhookDeliveryStatus'>>(),
    response_status: nullable(integer()),
    response_body_excerpt: nullable(text()),
    error: nullable(text()),
    duration_ms: nullable(integer()),
    replay_of: nullable(text()),
    /** When it is next sent. During an attempt, this is when the lease ends. */
    due_at: nullable(time()),
    next_retry_at: nullable(time()),
    delivered_at: nullable(time()),
    created_at: time(),
    /** The event as JSON, so that every attempt sends the same bytes. */
    body: text(),
  },
  {
    indexes: [
      { on: ['app_id', 'id'] },
      { on: ['endpoint_id', 'id'] },
      { on: ['endpoint_id', 'due_at', 'id'], where: 'due_at is not null' },
    ],
  },
);
