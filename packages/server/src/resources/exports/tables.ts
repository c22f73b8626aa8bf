import type { Model } from '../../core/contract.ts';
import { bytes, integer, json, nullable, table, text, time } from '../../db/columns.ts';

export const export_jobs = table(
  {
    id: text(),
    app_id: text(),
    type: text<Model<'ExportType'>>(),
    filters: json<Model<'ExportFilters'>>(),
    /** Set on the export that `notifications.history` hands out again. */
    history_of: nullable(text()),
    status: text<Model<'JobState'>>(),
    row_count: nullable(integer()),
    error: nullable(text()),
    requested_by: nullable(text()),
    expires_at: nullable(time()),
    completed_at: nullable(time()),
    created_at: time(),
  },
  { indexes: [{ on: ['app_id', 'id'] }, { on: ['history_of', 'id'], where: 'history_of is not null' }] },
);

/** Files live in the database, so that every replica has them and they commit with the work that makes them. */
export const file_parts = table(
  { file_id: text(), position: integer(), data: bytes() },
  { primaryKey: ['file_id', 'position'] },
);
