import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import type { OrgScope } from '../../core/scope.ts';
import { after, DAY, toTime } from '../../core/time.ts';
import type { Db } from '../../db/schema.ts';
import { isTrialing, planCodeOf, planOf } from './plan.ts';
import { countOwned, subscribersByApp } from './quota.ts';
import type { Metric } from './tables.ts';

const ACTIVE_WITHIN_MS = 30 * DAY;
const COUNT_STEP = 20_000;

/** Counts along the index in steps, so that other requests are answered in between. */
async function countActiveUsers(db: Db, appId: string, since: string): Promise<number> {
  const count = sql<number>`count(*)`.as('count');
  const merged = await db
    .selectFrom((outer) =>
      // The limit keeps SQLite from merging the two queries, and so on the small index of merged users.
      outer
        .selectFrom('users')
        .select(['app_id', 'last_active_at'])
        .where('merged_into', 'is not', null)
        .limit(Number.MAX_SAFE_INTEGER)
        .as('merged'),
    )
    .select(count)
    .where('app_id', '=', appId)
    .where('last_active_at', '>=', since)
    .executeTakeFirstOrThrow();
  let position = { last_active_at: since, id: '' };
  for (let passed = 0; ; passed += COUNT_STEP) {
    const rest = db
      .selectFrom('users')
      .where('app_id', '=', appId)
      .where(sql<boolean>`(last_active_at, id) > (${position.last_active_at}, ${position.id})`);
    const ordered = rest.select(['last_active_at', 'id']).orderBy('last_active_at').orderBy('id');
    const next = await ordered
      .limit(1)
      .offset(COUNT_STEP - 1)
      .executeTakeFirst();
    if (!next) return Math.max(0, passed + (await rest.select(count).executeTakeFirstOrThrow()).count - merged.count);
    position = next;
    await nextTurn();
  }
}

function measure(metric: string, used: number, limit: number | null = null): Model<'UsageMetric'> {
  const percent = limit === null ? null : used >= limit ? 100 : Math.floor((used / limit) * 10_000) / 100;
  return { metric, used, limit, percent, hard: limit !== null };
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export async function usageReport(scope: OrgScope, days: number): Promise<Model<'UsageReport'>> {
  const { services, db, org, now } = scope;
  await services.meter.save(db);
  const today = new Date(now);
  const monthStart = (ahead: number): string => toTime(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + ahead));
  const dates = Array.from({ length: days }, (_, index) => after(now, (index + 1 - days) * DAY).slice(0, 10));
  const firstOfMonth = monthStart(0).slice(0, 10);
  const counters = await db
    .selectFrom('usage')
    .select(['metric', 'day', 'app_id', sql<number>`sum(used)`.as('used')])
    .where('org_id', '=', org.id)
    .where('day', '>=', [firstOfMonth, ...dates].sort()[0] ?? firstOfMonth)
    .groupBy(['metric', 'day', 'app_id'])
    .execute();
  const total = (metric: Metric, wanted: (counter: (typeof counters)[number]) => boolean): number =>
    sum(counters.filter((counter) => counter.metric === metric && wanted(counter)).map(({ used }) => used));
  const monthly = (metric: Metric): number => total(metric, ({ day }) => day >= firstOfMonth);

  const subscribers = new Map((await subscribersByApp(db, org)).map(({ app_id, count }) => [app_id, count]));
  const apps: Model<'AppUsage'>[] = [];
  const owned = db.selectFrom('apps').select(['id', 'name']).where('org_id', '=', org.id).orderBy('id');
  for (const { id, name } of await owned.execute()) {
    apps.push({
      app_id: id,
      name,
      messages_sent: total('messages_sent', ({ day, app_id }) => day >= firstOfMonth && app_id === id),
      active_subscriptions: subscribers.get(id) ?? 0,
      mau: await countActiveUsers(db, id, after(now, -ACTIVE_WITHIN_MS)),
    });
  }

  const plan = planOf(scope);
  const trialing = isTrialing(scope);
  return {
    org_id: org.id,
    plan_code: planCodeOf(scope),
    period: { start: monthStart(0), end: monthStart(1) },
    trialing,
    trial_ends_at: trialing ? org.trial_ends_at : null,
    metrics: [
      measure('messages_sent', monthly('messages_sent'), plan.messages_per_month),
      measure('active_subscriptions', sum([...subscribers.values()]), plan.subscribers),
      measure('apps', apps.length, plan.apps),
      measure('members', await countOwned(scope, 'members'), plan.members),
      measure('mau', sum(apps.map(({ mau }) => mau))),
      measure('api_requests', monthly('api_requests')),
      measure('events_ingested', monthly('events_ingested')),
    ],
    apps,
    daily: dates.map((date) => {
      const on = (metric: Metric): number => total(metric, ({ day }) => day === date);
      return {
        date,
        messages_sent: on('messages_sent'),
        api_requests: on('api_requests'),
        events_ingested: on('events_ingested'),
      };
    }),
  };
}
