import type { Scope } from '../core/scope.ts';
import { insertAll } from '../db/insert.ts';

/** Asks for another run: at once by default, and with the same payload by default. */
export interface Again<Payload> {
  at?: string;
  payload?: Payload;
}

/** Runs in the transaction that removes it, so its effects happen exactly once. Keep each run short. */
export interface TransactionalJob<Payload> {
  kind: string;
  run(scope: Scope, payload: Payload): Promise<Again<Payload | object> | undefined>;
}

/**
 * For work that waits on the network or takes long. `prepare` runs outside any transaction, under a lease, and may run
 * more than once. The function that it returns runs in the transaction that removes the job, if the lease still holds.
 */
export interface LeasedJob<Payload> {
  kind: string;
  leaseMs: number;
  prepare(scope: Scope, payload: Payload): Promise<(scope: Scope) => Promise<Again<Payload | object> | undefined>>;
}

export type Job<Payload> = TransactionalJob<Payload> | LeasedJob<Payload>;

/** Stages jobs in the scope's transaction. A job cannot be withdrawn: it checks, when it runs, that it is still wanted. */
export function schedule<Payload extends object>(
  { db, app, test, now, newId }: Scope,
  { kind }: Job<Payload>,
  payloads: Payload | Payload[],
  at = now,
): Promise<void> {
  const rows = (Array.isArray(payloads) ? payloads : [payloads]).map((payload) => ({
    id: newId('job'),
    kind,
    app_id: app.id,
    test,
    payload,
    due_at: at,
    failures: 0,
  }));
  return insertAll(db, 'jobs', rows);
}
