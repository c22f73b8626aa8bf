import { type RawBuilder, sql } from 'kysely';
import { ApiError } from '../../core/errors.ts';
import type { OrgScope, Scope } from '../../core/scope.ts';
import { dialectOf } from '../../db/dialect.ts';
import { prepared } from '../../db/prepared.ts';
import type { Db, Row } from '../../db/schema.ts';
import { planOf } from './plan.ts';
import type { Metric } from './tables.ts';

const lockOrganization = prepared((db, { id }: { id: string }) =>
  db.selectFrom('organizations').select('id').where('id', '=', id).forUpdate(),
);

/** Refuses whole what would cross a limit. The lock lasts until the commit, so the last unit goes to one request. */
export async function requireQuota(
  { db, org }: OrgScope,
  { metric, limit, adding }: { metric: string; limit: number | null; adding: number },
  countUsed: () => Promise<number>,
): Promise<void> {
  if (limit === null || adding <= 0) return;
  await lockOrganization(db, org);
  const used = await countUsed();
  if (used + adding <= limit) return;
  const message = `The plan's quota for ${metric} is ${limit}: ${used} used, and this needs ${adding} more.`;
  throw new ApiError('HS_QUOTA_EXCEEDED', message, { metric, limit, used });
}

type Usage = Omit<Row<'usage'>, 'slot'>;

const usageAdder = (slotOf: (db: Db) => RawBuilder<number>) =>
  prepared((db, { org_id, metric, day, app_id, used }: Usage) =>
    db
      .insertInto('usage')
      .values({ org_id, metric, day, app_id, slot: slotOf(db), used })
      .onConflict((conflict) =>
        conflict
          .columns(['org_id', 'metric', 'day', 'app_id', 'slot'])
          .doUpdateSet({ used: sql`usage.used + excluded.used` }),
      ),
  );

export const addUsage = usageAdder(() => sql`0`);
/** Each connection adds to a row of its own, so that concurrent transactions rarely wait for each other. */
const addUsageApart = usageAdder((db) => (dialectOf(db) === 'postgres' ? sql`pg_backend_pid() % 128` : sql`0`));

export async function recordUsage(scope: Scope, metric: Metric, used: number): Promise<void> {
  const { db, org, app, now } = scope;
  // Sends under a quota take turns anyway, and each of them sums the month's rows.
  const underQuota = metric === 'messages_sent' && used > 0 && planOf(scope).messages_per_month !== null;
  await (underQuota ? addUsage : addUsageApart)(db, {
    org_id: org.id,
    metric,
    day: now.slice(0, 10),
    app_id: app.id,
    used,
  });
}

const usedSince = prepared((db, { org_id, metric, day }: Pick<Row<'usage'>, 'org_id' | 'metric' | 'day'>) =>
  db
    .selectFrom('usage')
    .select(sql<number>`coalesce(sum(used), 0)`.as('used'))
    .where('org_id', '=', org_id)
    .where('metric', '=', metric)
    .where('day', '>=', day),
);

export async function usedThisMonth({ db, org, now }: OrgScope, metric: Metric): Promise<number> {
  const [total] = await usedSince(db, { org_id: org.id, metric, day: `${now.slice(0, 7)}-01` });
  return total?.used ?? 0;
}

export async function spendMessages(scope: Scope, recipients: number): Promise<void> {
  if (scope.test || recipients === 0) return;
  const quota = { metric: 'messages_sent', limit: planOf(scope).messages_per_month, adding: recipients };
  await requireQuota(scope, quota, () => usedThisMonth(scope, 'messages_sent'));
  await recordUsage(scope, 'messages_sent', recipients);
}

export const subscribersByApp = prepared((db, { id }: { id: string }) =>
  db
    .selectFrom('apps')
    .innerJoin('subscriptions_counted', 'subscriptions_counted.app_id', 'apps.id')
    .select(['app_id', sql<number>`sum(total)`.as('count')])
    .where('org_id', '=', id)
    .groupBy('app_id'),
);

export async function countSubscribers({ db, org }: OrgScope): Promise<number> {
  return (await subscribersByApp(db, org)).reduce((sum, { count }) => sum + count, 0);
}

/** Call before writing subscriptions that become `subscribed`. They are real data, so a test key's count too. */
export function requireSubscribers(scope: OrgScope, adding: number): Promise<void> {
  const quota = { metric: 'active_subscriptions', limit: planOf(scope).subscribers, adding };
  return requireQuota(scope, quota, () => countSubscribers(scope));
}

/** How many more subscriptions may become `subscribed` in this transaction, for work that takes as many as fit. */
export async function subscriberRoom(scope: OrgScope): Promise<number> {
  const limit = planOf(scope).subscribers;
  if (limit === null) return Number.POSITIVE_INFINITY;
  await lockOrganization(scope.db, scope.org);
  return Math.max(0, limit - (await countSubscribers(scope)));
}

export async function countOwned({ db, org }: OrgScope, table: 'apps' | 'members'): Promise<number> {
  const rows = db.selectFrom(table).where('org_id', '=', org.id);
  return (await rows.select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow()).count;
}

export const requireOneMore = (scope: OrgScope, metric: 'apps' | 'members'): Promise<void> =>
  requireQuota(scope, { metric, limit: planOf(scope)[metric], adding: 1 }, () => countOwned(scope, metric));
