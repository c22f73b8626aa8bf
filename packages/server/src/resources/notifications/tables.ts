import type { Model } from '../../core/contract.ts';
import { boolean, integer, json, nullable, table, text, time } from '../../db/columns.ts';
import type { Rendered } from '../templates/render.ts';
import type { Split } from './split.ts';
import type { Throttle } from './throttle.ts';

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
    target: json<Model<'Target'>>(),
    options: json<Model<'SendOptions'>>(),
    labels: json<string[]>(),
    variants: nullable(json<NonNullable<Message['variants']>>()),
    counts: json<Model<'MessageCounts'>>(),
    requested_by: json<Message['requested_by']>(),
    /** The subscriptions that fell to the control group, and so got nothing. */
    holdout: integer(),
    paused: boolean(),
    /** The recipients still to be served, whether or not their deliveries are written yet. */
    pending: integer(),
    /** The jobs that must end before the message can. */
    open_jobs: integer(),
    /** Names its rows of `audience_chunks`, while it has any. */
    audience_id: nullable(text()),
    throttle: nullable(json<Throttle>()),
    /** When its quota was spent. A refund goes to that day. */
    charged_at: time(),
    scheduled_for: nullable(time()),
    started_at: nullable(time()),
    completed_at: nullable(time()),
    created_at: time(),
    updated_at: time(),
    // The large columns come last, as SQLite reads a row from its start.
    split: nullable(json<Split>()),
    content: json<Model<'Content'>>(),
  },
  {
    indexes: [
      { on: ['app_id', 'id'] },
      { on: ['campaign_id', 'id'], where: 'campaign_id is not null' },
      { on: ['template_id', 'id'], where: 'template_id is not null' },
      { on: ['audience_id'], where: 'audience_id is not null' },
    ],
  },
);

export type Recipient = [
  subscription_id: string,
  user_id: string | null,
  channel: Model<'Channel'>,
  variant_id: string | null,
];
export type InboxReader = [user_id: string, variant_id: string | null];

/** A part of the audience that was counted for a message. It is deleted in the transaction that serves it. */
export const audience_chunks = table(
  { id: text(), app_id: text(), audience_id: text(), recipients: json<Recipient[]>(), inbox: json<InboxReader[]>() },
  { indexes: [{ on: ['audience_id', 'id'] }] },
);

/** Each lane of the queue gets a batch in turn, so a small message never waits for a large or a slow one. */
export type Lane = 'express' | 'bulk' | 'heavy';

/** The pending ones are the queue of sends. */
export const deliveries = table(
  {
    id: text(),
    app_id: text(),
    message_id: text(),
    subscription_id: text(),
    user_id: nullable(text()),
    campaign_id: nullable(text()),
    variant_id: nullable(text()),
    channel: text<Model<'Channel'>>(),
    provider: nullable(text()),
    status: text<Model<'DeliveryStatus'>>(),
    attempt_count: integer(),
    provider_message_id: nullable(text()),
    error_code: nullable(text()),
    error_message: nullable(text()),
    suppression_reason: nullable(text()),
    lane: text<Lane>(),
    /** When it is next worked on. Null while its message is paused, and once it is no longer pending. */
    due_at: nullable(time()),
    /** Its `ttl` counts from here. Null until the recipient's time of day is worked out. */
    released_at: nullable(time()),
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
      // For reports. Each is partial, so that it costs nothing until its time is set.
      ...(['sent_at', 'failed_at', 'opened_at', 'clicked_at'] as const).map((time) => ({
        on: ['app_id' as const, time, 'id' as const],
        where: `${time} is not null`,
      })),
      { on: ['lane', 'due_at'], where: 'due_at is not null' },
    ],
  },
);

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
    sent_at: time(),
    rendered: json<Rendered>(),
  },
  { indexes: [{ on: ['app_id', 'sent_at', 'id'] }] },
);
