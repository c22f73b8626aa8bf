import type { Model, QueryOf } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { select } from '../../core/store.ts';
import { after, DAY } from '../../core/time.ts';
import { deliveryOutcomes, errorCounts, outcomes, outcomeTotals } from './deliveries.ts';
import { datesOf, periodOf } from './period.ts';
import { subscriptionsReport } from './subscriptions.ts';
import { total, totalsBy } from './tally.ts';

const RECENT = 5;

async function recentCampaigns(scope: Scope): Promise<Model<'OverviewCampaign'>[]> {
  const campaigns = await select(scope, 'campaigns').orderBy('id', 'desc').limit(RECENT).execute();
  const shown = [];
  for (const campaign of campaigns) {
    const runs = await scope.db
      .selectFrom('messages')
      .select('counts')
      .where('campaign_id', '=', campaign.id)
      .execute();
    shown.push({
      ...campaign,
      ...total(
        runs.map(({ counts }) => counts),
        ['sent', 'opened', 'clicked'],
      ),
    });
  }
  return shown;
}

export async function overviewReport(
  scope: Scope,
  { range = '7d', from, to }: QueryOf<'analytics.overview'>,
): Promise<Model<'OverviewReport'>> {
  const { db, app, now } = scope;
  if (!from !== !to) throw invalid(from ? 'to' : 'from', 'is required, as from and to go together');
  const period = periodOf(now, from ? { from, to } : { from: after(now, -Number.parseInt(range, 10) * DAY) });
  const deliveries = await deliveryOutcomes(scope, period);
  const { totals, by_channel } = await subscriptionsReport(scope, period);
  const configured = await db.selectFrom('channels').selectAll().where('app_id', '=', app.id).execute();
  return {
    ...period,
    range: from ? 'custom' : range,
    kpis: {
      ...outcomeTotals(deliveries),
      active_subscriptions: totals.active,
      new_subscriptions: totals.new,
      opt_outs: totals.opt_outs,
    },
    series: totalsBy(deliveries, 'day', outcomes, datesOf(period)).map(([date, sums]) => ({ date, ...sums })),
    recent_messages: await select(scope, 'messages').orderBy('id', 'desc').limit(RECENT).execute(),
    recent_campaigns: await recentCampaigns(scope),
    top_errors: errorCounts(deliveries).slice(0, RECENT),
    channels: by_channel.map(({ channel, active }) => {
      const {
        provider = null,
        status = 'unconfigured',
        last_error = null,
      } = configured.find((row) => row.channel === channel) ?? {};
      return { channel, provider, status, last_error, active_subscriptions: active };
    }),
  };
}
