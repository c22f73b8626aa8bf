import type { Model } from '../../core/contract.ts';
import { json, table, text, time } from '../../db/columns.ts';

export const client_errors = table(
  { id: text(), app_id: text(), report: json<Model<'ClientErrorReport'>>(), created_at: time() },
  { indexes: [{ on: ['app_id', 'id'] }] },
);
