import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Task } from '../background/worker.ts';
import type { Clock } from '../core/time.ts';
import { insertAll } from '../db/insert.ts';
import type { Db, Row } from '../db/schema.ts';
import { inTransaction } from '../db/transaction.ts';

/** For each organization. */
const KEPT = 10_000;
const FLUSH_EVERY_MS = 1000;
const FLUSH_AT_ROWS = 1000;

/** Recent requests, for the console. They are written in batches, so a kill can lose the last second. */
export class RequestLog {
  readonly #db: Db;
  readonly #clock: Clock;
  #rows: Row<'request_log'>[] = [];
  #flushedAt = performance.now();

  constructor(db: Db, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  watch(request: FastifyRequest, { raw }: FastifyReply): void {
    const began = performance.now();
    raw.once('close', () => {
      const { operation } = request.routeOptions.config;
      if (this.#rows.length >= KEPT) return;
      this.#rows.push({
        id: request.id,
        org_id: request.tenant?.org_id ?? '',
        app_id: request.tenant?.app_id ?? null,
        method: request.method,
        route: operation?.path ?? null,
        operation: operation?.id ?? null,
        status: raw.writableFinished ? raw.statusCode : null,
        error_code: (raw.getHeader('x-hs-error-code') as string | undefined) ?? null,
        replayed: raw.hasHeader('idempotent-replayed'),
        duration_ms: Math.round(performance.now() - began),
        created_at: this.#clock.now(),
      });
    });
  }

  get due(): boolean {
    return this.#rows.length >= FLUSH_AT_ROWS || performance.now() - this.#flushedAt >= FLUSH_EVERY_MS;
  }

  async flush(): Promise<void> {
    const rows = this.#rows;
    this.#rows = [];
    this.#flushedAt = performance.now();
    if (rows.length === 0) return;
    await inTransaction(this.#db, async (db) => {
      await insertAll(db, 'request_log', rows);
      for (const org_id of new Set(rows.map((row) => row.org_id))) {
        const oldest = db
          .selectFrom('request_log')
          .select('id')
          .where('org_id', '=', org_id)
          .orderBy('id', 'desc')
          .limit(1)
          .offset(KEPT);
        await db.deleteFrom('request_log').where('org_id', '=', org_id).where('id', '<=', oldest).execute();
      }
    });
  }
}

export const flushRequestLog: Task = {
  name: 'request log',
  async run({ requestLog }) {
    if (requestLog.due) await requestLog.flush();
    return false;
  },
};
