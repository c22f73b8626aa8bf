import { LRUCache } from 'lru-cache';
import { type LeasedJob, schedule } from '../../background/jobs.ts';
import { csvText } from '../../core/csv.ts';
import { ApiError } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { find, update } from '../../core/store.ts';
import { after, DAY, MINUTE } from '../../core/time.ts';
import type { Db, Row } from '../../db/schema.ts';
import { total } from '../analytics/tally.ts';
import { appendPart, deleteFile, expireFile } from '../exports/files.ts';
import { applyEntries } from './apply.ts';
import type { Entry } from './contacts.ts';

const BATCH = 250;
const REPORT_KEPT_MS = 7 * DAY;

type Job = Row<'import_jobs'>;

/** Only saves parsing a file again: what counts is `stats.processed`, which commits with each batch. */
const readers = new LRUCache<string, { db: Db; position: number; entries: AsyncGenerator<Entry> }>({ max: 64 });

async function nextEntries({ db }: Scope, job: Job): Promise<{ entries: Entry[]; error?: string }> {
  const entries: Entry[] = [];
  let reader = readers.get(job.id);
  readers.delete(job.id);
  try {
    if (reader?.db !== db || reader.position > job.stats.processed) {
      const { openContacts } = await import('./contacts.ts');
      reader = { db, position: 0, entries: await openContacts(db, job.file_id, job.type) };
    }
    while (entries.length < BATCH) {
      const next = await reader.entries.next();
      if (next.done) return { entries };
      if (reader.position++ >= job.stats.processed) entries.push(next.value);
    }
    readers.set(job.id, reader);
    return { entries };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { entries, error: error.message };
  }
}

async function report({ db }: Scope, job: Job, entries: Entry[]): Promise<void> {
  const rows = entries
    .filter(({ fault }) => fault)
    .map(({ number, fault, cells }) => ({ line: number, cause: fault, row: cells.join(', ') }));
  if (rows.length === 0) return;
  await appendPart(
    db,
    job.id,
    job.stats.errors,
    await csvText(['line', 'cause', 'row'], rows, { header: job.stats.errors === 0 }),
  );
}

/** Loads one batch of rows in each run. */
export const loadImport: LeasedJob<{ id: string }> = {
  kind: 'import.load',
  leaseMs: 2 * MINUTE,
  async prepare(outside, { id }) {
    const job = await find(outside, 'import_jobs', id);
    const [{ entries: read, error }] = await Promise.all([nextEntries(outside, job), import('csv-stringify/sync')]);
    return async (scope) => {
      // Copied, as the transaction may run again.
      const entries = read.map((entry) => ({ ...entry }));
      const share = await applyEntries(scope, entries);
      await report(scope, job, entries);
      const stats = total([job.stats, share], Object.keys(share) as (keyof typeof share)[]);
      if (entries.length === BATCH && error === undefined) {
        await update(scope, 'import_jobs', job, { status: 'running', stats });
        return {};
      }
      const report_expires_at = stats.errors > 0 ? after(scope.now, REPORT_KEPT_MS) : null;
      await update(scope, 'import_jobs', job, {
        status: error ? 'failed' : 'completed',
        stats,
        error,
        report_expires_at,
        completed_at: scope.now,
      });
      if (report_expires_at) await schedule(scope, expireFile, { id }, report_expires_at);
      return deleteFile(scope.db, job.file_id);
    };
  },
};
