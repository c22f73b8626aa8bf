import type { Model } from '../../core/contract.ts';
import { integer, json, nullable, table, text, time } from '../../db/columns.ts';

export const templates = table(
  {
    id: text(),
    app_id: text(),
    name: text(),
    channel: nullable(text<Model<'Channel'>>()),
    current_version: integer(),
    tags: json<string[]>(),
    /** A copy of the current version's. */
    content: json<Model<'Content'>>(),
    created_by: nullable(text()),
    created_at: time(),
    updated_at: time(),
  },
  { indexes: [{ on: ['app_id', 'id'] }] },
);

export const template_versions = table(
  {
    id: text(),
    app_id: text(),
    template_id: text(),
    version: integer(),
    content: json<Model<'Content'>>(),
    created_by: nullable(text()),
    created_at: time(),
  },
  { indexes: [{ on: ['template_id', 'version'], unique: true }] },
);
