// Reports on deliveries. One counts on the day that it was sent, whenever it is opened; a failure on the day it failed.
import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { groupBy } from '../../core/group.ts';
import type { Scope } from '../../core/scope.ts';
import { select } from '../../core/store.ts';
import { isIn } from '../../db/expressions.ts';
import { datesOf, type Period } from './period.ts';
import { count, dayOf, partsOf, rate, type Sums, type Tally, tally, total, totalsBy } from './tally.ts';

export const outcomes = ['sent', 'delivered', 'failed', 'opened', 'clicked', 'converted'] as const;
type Outcome = (typeof outcomes)[number];
type Outcomes = (Tally<'day' | 'channel' | 'campaign' | 'provider', never> &
  Partial<Sums<Outcome>> & { code?: string | null })[];

const routeKeys = { channel: sql`channel`, provider: sql`provider` };
const keys = { ...routeKeys, campaign: sql`campaign_id` };

const failures = (scope: Scope, period: Period): Promise<Outcomes> =>
  tally(
    partsOf(scope, 'deliveries', ['failed_at', period]),
    { ...keys, day: dayOf('failed_at'), code: sql`error_code` },
    { failed: count },
  );

export async function deliveryOutcomes(scope: Scope, period: Period): Promise<Outcomes> {
  const sent = await tally(
    partsOf(scope, 'deliveries', ['sent_at', period]),
    { ...keys, day: dayOf('sent_at') },
    {
      sent: count,
      delivered: sql`count(delivered_at)`,
      opened: sql`count(opened_at)`,
      clicked: sql`count(clicked_at)`,
      converted: sql`count(converted_at)`,
    },
  );
  return [...sent, ...(await failures(scope, period))];
}

export function outcomeTotals(rows: Outcomes): Model<'MessagesReportTotals'> {
  const sums = total(rows, outcomes);
  const { sent, delivered, opened, clicked } = sums;
  return {
    ...sums,
    delivery_rate: rate(delivered, sent),
    open_rate: rate(opened, sent),
    click_rate: rate(clicked, sent),
  };
}

export function errorCounts(rows: Outcomes): Model<'ErrorCount'>[] {
  const failures = rows.map(({ code = null, failed }) => ({ code, failed }));
  return totalsBy(failures, 'code', ['failed'])
    .map(([code, { failed }]) => ({ code, count: failed }))
    .sort((a, b) => b.count - a.count);
}

export async function campaignNames(scope: Scope, ids: string[]): Promise<Map<string, string>> {
  const found = await select(scope, 'campaigns')
    .clearSelect()
    .select(['id', 'name'])
    .where(isIn(scope.db, 'id', ids))
    .execute();
  return new Map(found.map(({ id, name }) => [id, name]));
}

export async function messagesReport(
  scope: Scope,
  period: Period,
  { group_by = 'day' }: { group_by?: Model<'MessagesReportGrouping'> },
) {
  const found = await deliveryOutcomes(scope, period);
  const groups = totalsBy(found, group_by, outcomes, group_by === 'day' ? datesOf(period) : undefined);
  const labels = await campaignNames(scope, group_by === 'campaign' ? groups.map(([id]) => id) : []);
  const rows = groups.map(([key, sums]) => ({ key, label: labels.get(key) ?? key, ...sums }));
  return { group_by, totals: outcomeTotals(found), rows };
}

/** The smallest value that a share of the observations do not exceed. */
export function percentile(histogram: { value: number; count: number }[], share: number): number | null {
  let left = share * total(histogram, ['count']).count;
  for (const { value, count } of histogram.toSorted((a, b) => a.value - b.value)) {
    left -= count;
    if (left <= 0) return value;
  }
  return null;
}

function failureTotals(rows: Outcomes): Model<'ProvidersReportTotals'> {
  const { sent, failed } = total(rows, ['sent', 'failed']);
  return { sent, failed, failure_rate: rate(failed, sent + failed) };
}

/** Latency runs from when a delivery could first go out to when it did. */
export async function providersReport(scope: Scope, period: Period) {
  const times = { ms: sql`sent_at`, since: sql`coalesce(released_at, created_at)` };
  const waits = await tally(
    partsOf(scope, 'deliveries', ['sent_at', period]),
    { ...routeKeys, ...times },
    { count },
    (row) => {
      Object.assign(row, { ms: `${Math.max(0, Date.parse(`${row.ms}`) - Date.parse(`${row.since}`))}`, since: null });
    },
  );
  const sent = waits.map(({ channel, provider, count }) => ({
    channel,
    provider,
    sent: count,
    day: null,
    campaign: null,
  }));
  const found: Outcomes = [...sent, ...(await failures(scope, period))];
  const routeOf = ({ channel, provider }: Tally<'channel' | 'provider', never>): string => `${channel} ${provider}`;
  const routes = [...groupBy(found, routeOf)].sort(([a], [b]) => a.localeCompare(b));
  const rows = routes.map(([route, group]): Model<'ProvidersReportRow'> => {
    const histogram = waits
      .filter((wait) => routeOf(wait) === route)
      .map(({ ms, count }) => ({ value: Number(ms), count }));
    return {
      channel: group[0].channel as Model<'Channel'>,
      provider: group[0].provider,
      ...failureTotals(group),
      latency_p50_ms: percentile(histogram, 0.5),
      latency_p95_ms: percentile(histogram, 0.95),
      errors: errorCounts(group),
    };
  });
  return { totals: failureTotals(found), rows };
}
