// Deletes what has expired, one short batch at a time. It never stops the sandbox's clock on its way.
import { sql } from 'kysely';
import type { Task } from '../../background/worker.ts';
import { firstIdAt } from '../../core/retention.ts';
import { type OrgScope, orgScope, transact } from '../../core/scope.ts';
import type { Services } from '../../core/services.ts';
import { after, DAY, HOUR, MINUTE } from '../../core/time.ts';
import { prepared } from '../../db/prepared.ts';
import { retentionDaysOf } from './plan.ts';

const BATCH = 1000;
/** Usage reports reach back 90 days on every plan. */
const USAGE_KEPT_MS = 100 * DAY;

/** Pauses after each batch of work. */
type Sweep = AsyncGenerator<void, void>;

/** The time is checked twice, because on PostgreSQL a request may claim the key between the two queries. */
const deleteExpiredKeys = prepared((db, { now }: { now: string }) =>
  db
    .deleteFrom('idempotency_keys')
    .where(
      sql`(app_id, test, key)`,
      'in',
      sql`(select app_id, test, key from idempotency_keys where expires_at <= ${now} limit ${BATCH})`,
    )
    .where('expires_at', '<=', now)
    .returning('test'),
);

async function* sweepIdempotencyKeys({ db, clock }: Services): Sweep {
  // Not yet an hour expired, a key may be the lease of a slow request, which can still commit if nobody takes it over.
  const now = after(clock.now(), -HOUR);
  while ((await deleteExpiredKeys(db, { now })).length === BATCH) yield;
}

async function* sweepOrganization(scope: OrgScope): Sweep {
  const { services, db, org, now } = scope;
  const cutoff = after(now, -retentionDaysOf(scope) * DAY);
  const rules = services.resources.flatMap((resource) => resource.retention ?? []);
  for (const app of await db.selectFrom('apps').selectAll().where('org_id', '=', org.id).execute()) {
    const deleteSome = (): Promise<boolean> =>
      transact({ ...scope, app }, async (transaction) => {
        for (const rule of rules) if ((await rule(transaction, cutoff, BATCH)) > 0) return true;
        return false;
      });
    while (await deleteSome()) yield;
  }
  const oldEntries = db
    .selectFrom('audit_entries')
    .select('id')
    .where('org_id', '=', org.id)
    .where('id', '<', firstIdAt('aud', cutoff))
    .limit(BATCH);
  while ((await db.deleteFrom('audit_entries').where('id', 'in', oldEntries).executeTakeFirst()).numDeletedRows) yield;
  const lastDay = after(now, -USAGE_KEPT_MS).slice(0, 10);
  await db.deleteFrom('usage').where('org_id', '=', org.id).where('day', '<', lastDay).execute();
}

async function* sweepHistory(services: Services): Sweep {
  const { db, log } = services;
  for (const { id } of await db.selectFrom('organizations').select('id').execute()) {
    try {
      yield* sweepOrganization(await orgScope(services, db, id, false));
    } catch (err) {
      log.error({ err, organization: id }, 'Old history could not be deleted, and will be tried again');
    }
    yield;
  }
}

function periodic(name: string, everyMs: number, start: (services: Services) => Sweep): () => Task {
  return () => {
    let nextAt: number | undefined;
    let sweep: Sweep | undefined;
    return {
      name,
      async run(services) {
        const now = services.clock.ms();
        // The first sweep waits, to keep start-up short.
        nextAt ??= now + MINUTE;
        if (!sweep && now >= nextAt) [sweep, nextAt] = [start(services), now + everyMs];
        if (!sweep) return false;
        if ((await sweep.next()).done) sweep = undefined;
        return true;
      },
    };
  };
}

export const sweepers = [
  periodic('expired keys', HOUR, sweepIdempotencyKeys),
  periodic('old history', DAY, sweepHistory),
];
