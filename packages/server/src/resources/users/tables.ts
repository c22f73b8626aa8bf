import { integer, json, nullable, table, text, time } from '../../db/columns.ts';

export const users = table(
  {
    id: text(),
    app_id: text(),
    external_id: nullable(text()),
    properties: json<Record<string, unknown>>(),
    tags: json<Record<string, string>>(),
    session_count: integer(),
    usage_seconds: integer(),
    /** A merged user keeps no external id, alias or subscription, and is in no list or audience. */
    merged_into: nullable(text()),
    first_seen_at: time(),
    last_active_at: time(),
    created_at: time(),
    updated_at: time(),
  },
  {
    indexes: [
      { on: ['app_id', 'id'] },
      { on: ['app_id', 'external_id'], unique: true },
      { on: ['app_id', 'last_active_at', 'id'] },
      { on: ['merged_into'], where: 'merged_into is not null' },
    ],
  },
);

export const aliases = table(
  { app_id: text(), label: text(), value: text(), user_id: text() },
  { primaryKey: ['app_id', 'label', 'value'], indexes: [{ on: ['user_id', 'label'], unique: true }] },
);
