import { sql } from 'kysely';
import type { EventData, Model } from '../../core/contract.ts';
import { emit, type Listener, on } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { create, select } from '../../core/store.ts';
import { after, DAY } from '../../core/time.ts';
import { isIn } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';
import { recordReceipt } from '../notifications/receipts.ts';
import { campaignNames, deliveryOutcomes } from './deliveries.ts';
import { datesOf, type Period } from './period.ts';
import { count, countIf, dayOf, partsOf, rate, tally, total, totalsBy } from './tally.ts';

const ATTRIBUTION_WINDOW_MS = 7 * DAY;
/** Keeps a sum of revenue finite. */
const MAX_VALUE = 1e15;

/** The delivery of the last message that reached the user before the event; of several, one that they opened. */
async function lastTouch(
  { db }: Scope,
  { user_id, occurred_at }: Model<'UserEvent'>,
): Promise<Row<'deliveries'> | undefined> {
  const reached = db
    .selectFrom('deliveries')
    .selectAll()
    .where('user_id', '=', user_id)
    .where('sent_at', '>=', after(occurred_at, -ATTRIBUTION_WINDOW_MS))
    .where('sent_at', '<=', occurred_at)
    .where('failed_at', 'is', null);
  const last = await reached.orderBy('sent_at', 'desc').orderBy('id', 'desc').limit(1).executeTakeFirst();
  if (!last) return undefined;
  const opened = await reached.where('opened_at', '<=', occurred_at).execute();
  return opened.find(({ message_id }) => message_id === last.message_id) ?? last;
}

async function convert(
  scope: Scope,
  event: Model<'UserEvent'>,
  rule: Row<'event_definitions'>,
): Promise<EventData<'conversion.created'>[]> {
  const { user_id, name, occurred_at } = event;
  const touch = await lastTouch(scope, event);
  if (!touch && !rule.outcome_unattributed) return [];
  const { message_id = null, campaign_id = null, opened_at = null } = touch ?? {};
  if (rule.outcome_unique) {
    const earlier = scope.db
      .selectFrom('conversions')
      .select('id')
      .where('user_id', '=', user_id)
      .where('name', '=', name);
    if (await earlier.where('message_id', 'is not distinct from', message_id).executeTakeFirst()) return [];
  }
  const opened = opened_at !== null && opened_at <= occurred_at;
  const credit = {
    message_id,
    campaign_id,
    attribution: touch ? (opened ? 'direct' : 'influenced') : 'unattributed',
  } as const;
  const value = Math.max(-MAX_VALUE, Math.min(MAX_VALUE, event.value ?? 0));
  await create(scope, 'conversions', 'cnv', { ...credit, user_id, name, value, occurred_at });
  if (touch) await recordReceipt(scope, touch.id, { type: 'converted' });
  return [{ event, ...credit }];
}

export const countConversions: Listener = on('event.received', async (scope, load) => {
  const events = (await load()).map(({ event }) => event);
  const rules = await select(scope, 'event_definitions')
    .where(
      isIn(
        scope.db,
        'name',
        events.map(({ name }) => name),
      ),
    )
    .where('is_conversion', '=', true)
    .execute();
  const made: EventData<'conversion.created'>[] = [];
  for (const event of events) {
    const rule = rules.find(({ name }) => name === event.name);
    if (rule) made.push(...(await convert(scope, event, rule)));
  }
  if (made.length > 0) await emit(scope, 'conversion.created', () => made);
});

const measures = ['conversions', 'direct', 'influenced', 'unattributed', 'revenue'] as const;
const NO_CAMPAIGN = '';

export async function conversionsReport(scope: Scope, period: Period, { campaign_id }: { campaign_id?: string }) {
  const attributed = (kind: Model<'Attribution'>) => countIf(sql`attribution = ${kind}`);
  const all = await tally(
    partsOf(scope, 'conversions', ['occurred_at', period]),
    { day: dayOf('occurred_at'), campaign: sql`coalesce(campaign_id, ${NO_CAMPAIGN})` },
    {
      conversions: count,
      direct: attributed('direct'),
      influenced: attributed('influenced'),
      unattributed: attributed('unattributed'),
      revenue: sql`sum(value)`,
    },
  );
  const found = all.filter(({ campaign }) => campaign_id === undefined || campaign === campaign_id);
  const campaigns = totalsBy(found, 'campaign', measures);
  const names = await campaignNames(
    scope,
    campaigns.map(([id]) => id),
  );
  const deliveries = campaigns.length > 0 ? await deliveryOutcomes(scope, period) : [];
  return {
    totals: total(found, measures),
    rows: totalsBy(found, 'day', ['conversions', 'revenue'], datesOf(period)).map(([date, sums]) => ({
      date,
      ...sums,
    })),
    by_campaign: campaigns.map(([id, sums]) => {
      const { sent } = total(
        deliveries.filter(({ campaign }) => (campaign ?? NO_CAMPAIGN) === id),
        ['sent'],
      );
      return {
        ...sums,
        campaign_id: id || null,
        name: names.get(id) ?? (id || 'No campaign'),
        sent,
        conversion_rate: rate(sums.conversions, sent),
      };
    }),
  };
}
