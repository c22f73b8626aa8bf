import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { datesOf, type Period } from './period.ts';
import { count, dayOf, partsOf, type Query, tally, total, totalsBy, within } from './tally.ts';

/** Events in parts that share no user, so that distinct users add up and a user's events come together. */
export async function* eventsByUser(scope: Scope, period: Period): AsyncGenerator<Query> {
  const events = scope.db.selectFrom('events').where(within('occurred_at', period));
  for await (const users of partsOf(scope, 'users')) yield events.where('user_id', 'in', users.select('id'));
  // The concatenation keeps SQLite on the index by user.
  yield events.where('user_id', 'is', null).where(sql`app_id || ''`, '=', scope.app.id);
}

export async function eventsReport(
  scope: Scope,
  period: Period,
  query: { name?: string; group_by?: Model<'EventsReportGrouping'> },
) {
  const { name = null, group_by = 'day' } = query;
  const sums = { count, users: sql`count(distinct user_id)` };
  const names = ['count', 'users'] as const;
  const [grouped, whole] = [[], []] as [Groups, Groups];
  for await (const all of eventsByUser(scope, period)) {
    const part = [name === null ? all : all.where('name', '=', name)];
    grouped.push(...(await tally(part, { key: group_by === 'day' ? dayOf('occurred_at') : sql`name` }, sums)));
    whole.push(...(await tally(part, { key: sql`''` }, sums)));
  }
  const rows = totalsBy(grouped, 'key', names, group_by === 'day' ? datesOf(period) : undefined);
  return { name, group_by, totals: total(whole, names), rows: rows.map(([key, counts]) => ({ key, ...counts })) };
}

type Groups = { key: string | null; count: number; users: number }[];
