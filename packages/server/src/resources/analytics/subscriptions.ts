import { flatDocument } from '@pushizo/openapi';
import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { datesOf, type Period } from './period.ts';
import { count, dayOf, partsOf, tally, total, totalsBy, within } from './tally.ts';

const channels = flatDocument.components.schemas.Channel?.enum as Model<'Channel'>[];
const changes = ['new', 'unsubscribed', 'opt_outs'] as const;

/** `active` is as of the period's end. A subscription counts with its latest status change only. */
export async function subscriptionsReport(scope: Scope, period: Period) {
  const dayIfWithin = (column: string) => sql`case when ${within(column, period)} then ${dayOf(column)} end`;
  const keys = {
    channel: sql`channel`,
    began: dayIfWithin('created_at'),
    ended: dayIfWithin('unsubscribed_at'),
    reason: sql`unsubscribe_reason`,
    active: sql`case when created_at <= ${period.to} and (status = 'subscribed' or unsubscribed_at > ${period.to}) then 'yes' end`,
  };
  const groups = await tally(partsOf(scope, 'subscriptions'), keys, { count });
  const found = groups.flatMap(({ channel, began, ended, reason, active, count }) => [
    { channel, date: began, new: began ? count : 0, active: active ? count : 0 },
    { channel, date: ended, unsubscribed: ended ? count : 0, opt_outs: ended && reason === 'user_opt_out' ? count : 0 },
  ]);
  const withNet = <T extends { new: number; unsubscribed: number }>(sums: T) => ({
    ...sums,
    net: sums.new - sums.unsubscribed,
  });
  return {
    totals: withNet(total(found, ['active', ...changes])),
    rows: totalsBy(found, 'date', changes, datesOf(period)).map(([date, sums]) => ({ date, ...withNet(sums) })),
    by_channel: totalsBy(found, 'channel', ['active', 'new', 'unsubscribed'], channels).map(([channel, sums]) => ({
      channel,
      ...sums,
    })),
  };
}
