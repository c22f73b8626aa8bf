import type { Model } from '../../core/contract.ts';
import { boolean, integer, json, nullable, real, table, text, time } from '../../db/columns.ts';

export const events = table(
  {
    id: text(),
    app_id: text(),
    /** Null once the user is deleted. */
    user_id: nullable(text()),
    subscription_id: nullable(text()),
    name: text(),
    properties: json<Record<string, unknown>>(),
    value: nullable(real()),
    source: text<Model<'EventSource'>>(),
    occurred_at: time(),
    created_at: time(),
  },
  {
    indexes: [
      { on: ['app_id', 'id'] },
      { on: ['app_id', 'name', 'occurred_at', 'id'] },
      { on: ['user_id', 'name', 'occurred_at'] },
    ],
  },
);

export const event_definitions = table(
  {
    id: text(),
    app_id: text(),
    name: text(),
    display_name: nullable(text()),
    properties_schema: json<Record<string, string>>(),
    is_conversion: boolean(),
    outcome_unique: boolean(),
    outcome_unattributed: boolean(),
    first_seen_at: time(),
    last_seen_at: time(),
    created_at: time(),
    updated_at: time(),
  },
  { indexes: [{ on: ['app_id', 'name'], unique: true }] },
);

/** How many events of a name occurred on a UTC day. */
export const event_days = table(
  { app_id: text(), name: text(), day: text(), count: integer() },
  { primaryKey: ['app_id', 'name', 'day'] },
);
