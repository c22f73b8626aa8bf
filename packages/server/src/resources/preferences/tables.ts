import type { Model } from '../../core/contract.ts';
import { boolean, integer, json, nullable, table, text, time } from '../../db/columns.ts';

export const categories = table(
  {
    id: text(),
    app_id: text(),
    key: text(),
    name: json<Record<string, string>>(),
    description: json<Record<string, string>>(),
    channels: nullable(json<Model<'Channel'>[]>()),
    default_opted_in: boolean(),
    position: integer(),
    /** The users with an opt-out on any channel. Kept as choices change, since counting them would be slow. */
    opted_out_users: integer(),
    created_at: time(),
    updated_at: time(),
  },
  { indexes: [{ on: ['app_id', 'key'], unique: true }] },
);

/** The choices that users made. */
export const preferences = table(
  {
    app_id: text(),
    user_id: text(),
    category_id: text(),
    channel: text<Model<'Channel'> | 'all'>(),
    opted_in: boolean(),
    source: text(),
    updated_at: time(),
  },
  { primaryKey: ['user_id', 'category_id', 'channel'], indexes: [{ on: ['category_id'] }] },
);
