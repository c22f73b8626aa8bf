import type { Model } from '../../core/contract.ts';
import { boolean, integer, json, nullable, table, text, time } from '../../db/columns.ts';

export const segments = table(
  {
    id: text(),
    app_id: text(),
    name: text(),
    description: nullable(text()),
    definition: json<Model<'Filter'>>(),
    is_dynamic: boolean(),
    /** Names a static segment's rows in `segment_members`. Null for a dynamic one. */
    snapshot_id: nullable(text()),
    estimated_count: nullable(integer()),
    estimated_users: nullable(integer()),
    estimated_at: nullable(time()),
    created_by: nullable(text()),
    created_at: time(),
    updated_at: time(),
  },
  { indexes: [{ on: ['app_id', 'name'], unique: true }] },
);

/** A snapshot is written in many short transactions, and counts only once a segment points at it. */
export const segment_members = table(
  { snapshot_id: text(), user_id: text(), app_id: text() },
  { primaryKey: ['snapshot_id', 'user_id'], indexes: [{ on: ['user_id'] }] },
);
