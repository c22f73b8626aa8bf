import { appScope, transact } from '../core/scope.ts';
import type { Services } from '../core/services.ts';
import { after, HOUR, SECOND } from '../core/time.ts';
import { prepared } from '../db/prepared.ts';
import type { Db, Row } from '../db/schema.ts';
import { inTransaction } from '../db/transaction.ts';
import type { Again, Job, LeasedJob, TransactionalJob } from './jobs.ts';
import type { Task } from './worker.ts';

const BATCH = 32;
const MAX_LEASED_AT_ONCE = 32;

const earliest = prepared((db, _: object) => db.selectFrom('jobs').select('due_at').orderBy('due_at').limit(1));
const dueOfKind = prepared((db, { kind, now }: { kind: string; now: string }) =>
  db.selectFrom('jobs').selectAll().where('kind', '=', kind).where('due_at', '<=', now).orderBy('due_at').limit(BATCH),
);
/** Finds the job only if nobody has run or leased it since it was read. */
const lockUnchanged = prepared((db, { id, due_at, owner }: Row<'jobs'>) =>
  db
    .selectFrom('jobs')
    .selectAll()
    .where('id', '=', id)
    .where('due_at', '=', due_at)
    .where('owner', 'is not distinct from', owner)
    .forUpdate(),
);

async function finish(db: Db, row: Row<'jobs'>, now: string, again: Again<object> | undefined): Promise<void> {
  if (!again) return void (await db.deleteFrom('jobs').where('id', '=', row.id).execute());
  const next = { due_at: again.at ?? now, payload: again.payload ?? row.payload, owner: null, failures: 0 };
  await db.updateTable('jobs').set(next).where('id', '=', row.id).execute();
}

/** A job that fails is never dropped. It waits longer each time, so that it cannot hold up the others. */
async function postpone({ db, clock, log }: Services, row: Row<'jobs'>, error: unknown): Promise<void> {
  log.error({ err: error, job: row.id, kind: row.kind }, 'A job failed and will be tried again');
  const due_at = after(clock.now(), Math.min(HOUR, SECOND * 2 ** row.failures));
  await db
    .updateTable('jobs')
    .set({ due_at, owner: null, failures: row.failures + 1 })
    .where('id', '=', row.id)
    .where('due_at', '=', row.due_at)
    .execute()
    .catch((cause) => log.error({ err: cause, job: row.id }, 'A failed job could not be postponed'));
}

function runTransactional(services: Services, job: TransactionalJob<object>, seen: Row<'jobs'>): Promise<void> {
  return inTransaction(services.db, async (db) => {
    const [row] = await lockUnchanged(db, seen);
    if (!row) return;
    const scope = await appScope(services, db, row.app_id, row.test);
    await finish(db, row, scope.now, await job.run(scope, row.payload));
  }).catch((error) => postpone(services, seen, error));
}

function lease(services: Services, job: LeasedJob<object>, seen: Row<'jobs'>): Promise<Row<'jobs'> | undefined> {
  return inTransaction(services.db, async (db) => {
    const [row] = await lockUnchanged(db, seen);
    if (!row) return undefined;
    const held = { owner: services.newId('own'), due_at: after(services.clock.now(), job.leaseMs) };
    await db.updateTable('jobs').set(held).where('id', '=', row.id).execute();
    return { ...row, ...held };
  });
}

async function runLeased(services: Services, job: LeasedJob<object>, row: Row<'jobs'>): Promise<void> {
  try {
    const outside = await appScope(services, services.db, row.app_id, row.test);
    const conclude = await job.prepare(outside, row.payload);
    await transact(outside, async (scope) => {
      const [stillHeld] = await lockUnchanged(scope.db, row);
      if (stillHeld) await finish(scope.db, row, scope.now, await conclude(scope));
    });
  } catch (error) {
    await postpone(services, row, error);
  }
}

/** The task that runs the `jobs` table. */
export function jobRunner(jobs: Job<object>[]): Task {
  const leased = new Map(jobs.map(({ kind }) => [kind, new Set<Promise<void>>()]));

  async function startLeased(services: Services, job: LeasedJob<object>, rows: Row<'jobs'>[]): Promise<number> {
    const running = leased.get(job.kind) ?? new Set();
    const taken = rows.slice(0, MAX_LEASED_AT_ONCE - running.size);
    for (const row of await Promise.all(taken.map((seen) => lease(services, job, seen)))) {
      if (!row) continue;
      const run: Promise<void> = runLeased(services, job, row).finally(() => running.delete(run));
      running.add(run);
    }
    return taken.length;
  }

  const nextDueAt = async ({ db }: Services): Promise<string | undefined> => (await earliest(db, {}))[0]?.due_at;

  return {
    name: 'jobs',
    nextDueAt,
    settled: async () => void (await Promise.all([...leased.values()].flatMap((running) => [...running]))),
    async run(services) {
      const now = services.clock.now();
      const first = await nextDueAt(services);
      if (first === undefined || first > now) return false;
      let started = 0;
      for (const job of jobs) {
        const rows = await dueOfKind(services.db, { kind: job.kind, now });
        if ('prepare' in job) started += await startLeased(services, job, rows);
        else started += (await Promise.all(rows.map((row) => runTransactional(services, job, row)))).length;
      }
      return started > 0;
    },
  };
}
