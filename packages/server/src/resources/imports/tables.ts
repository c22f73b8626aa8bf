import type { Model } from '../../core/contract.ts';
import { json, nullable, table, text, time } from '../../db/columns.ts';

export const import_jobs = table(
  {
    id: text(),
    app_id: text(),
    type: text<Model<'ImportType'>>(),
    status: text<Model<'JobState'>>(),
    file_id: text(),
    file_name: nullable(text()),
    stats: json<Required<Model<'ImportStats'>>>(),
    error: nullable(text()),
    report_expires_at: nullable(time()),
    requested_by: nullable(text()),
    completed_at: nullable(time()),
    created_at: time(),
  },
  { indexes: [{ on: ['app_id', 'id'] }] },
);
