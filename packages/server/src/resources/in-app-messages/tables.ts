import type { Model } from '../../core/contract.ts';
import { boolean, integer, json, nullable, table, text, time } from '../../db/columns.ts';

export const in_app_messages = table(
  {
    id: text(),
    app_id: text(),
    /** Whether a test key activated it, so that only test devices get it. */
    test: boolean(),
    name: text(),
    status: text<Model<'InAppStatus'>>(),
    priority: integer(),
    triggers: json<Model<'InAppTrigger'>[]>(),
    trigger_groups: nullable(json<Model<'InAppTrigger'>[][]>()),
    display: json<Model<'InAppDisplay'>>(),
    variants: json<Model<'InAppVariant'>[]>(),
    audience: json<Model<'InAppAudience'>>(),
    frequency: json<Model<'InAppFrequency'>>(),
    journey_only: boolean(),
    start_at: nullable(time()),
    end_at: nullable(time()),
    counts: json<Omit<Model<'InAppStats'>, 'ctr'>>(),
    variant_counts: json<Omit<Model<'InAppVariantStats'>, 'ctr'>[]>(),
    created_at: time(),
    updated_at: time(),
  },
  { indexes: [{ on: ['app_id', 'id'] }] },
);

/** What one user has done with one in-app message. */
export const in_app_views = table(
  {
    app_id: text(),
    /** The subscription's id, for a subscription without a user. */
    user_id: text(),
    message_id: text(),
    impressions: integer(),
    last_impression_at: nullable(time()),
    interacted: boolean(),
    /** Set while a journey wants the message shown: on any device, or only on test devices. */
    offered: nullable(text<'live' | 'test'>()),
  },
  { primaryKey: ['user_id', 'message_id'], indexes: [{ on: ['message_id'] }] },
);
