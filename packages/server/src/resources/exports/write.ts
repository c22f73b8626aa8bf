import { type LeasedJob, schedule } from '../../background/jobs.ts';
import { csvText } from '../../core/csv.ts';
import { ApiError } from '../../core/errors.ts';
import { find, update } from '../../core/store.ts';
import { after, DAY, MINUTE } from '../../core/time.ts';
import { appendPart, deleteFile, expireFile } from './files.ts';
import { readBatch, sources } from './sources.ts';

const KEPT_MS = DAY;

/** Writes one part of the file in each run. */
export const writeExport: LeasedJob<{ id: string; part: number; afterId?: string }> = {
  kind: 'export.write',
  leaseMs: MINUTE,
  async prepare(outside, { id, part, afterId }) {
    const job = await find(outside, 'export_jobs', id);
    try {
      const { rows, lastId } = await readBatch(outside, job, afterId);
      const text = await csvText(sources[job.type].columns, rows, { header: part === 0 });
      return async (scope) => {
        const { db, now } = scope;
        if (text) await appendPart(db, id, part, text);
        const row_count = (job.row_count ?? 0) + rows.length;
        if (lastId !== undefined) {
          await update(scope, 'export_jobs', job, { status: 'running', row_count });
          return { payload: { id, part: part + 1, afterId: lastId } };
        }
        const expires_at = after(now, KEPT_MS);
        await update(scope, 'export_jobs', job, { status: 'completed', row_count, completed_at: now, expires_at });
        await schedule(scope, expireFile, { id }, expires_at);
        return undefined;
      };
    } catch (error) {
      // Its segment was deleted meanwhile, say.
      if (!(error instanceof ApiError)) throw error;
      return async (scope) => {
        await update(scope, 'export_jobs', job, { status: 'failed', error: error.message, completed_at: scope.now });
        return deleteFile(scope.db, id);
      };
    }
  },
};
