import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { type Listener, on } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { DAY, toTime } from '../../core/time.ts';
import type { Row } from '../../db/schema.ts';
import { count, partsOf, rate, type Sql, tally, total } from './tally.ts';

const WEEK = 7 * DAY;

function mondayOf(time: string): number {
  const midnight = Date.parse(time.slice(0, 10));
  return midnight - ((new Date(midnight).getUTCDay() + 6) % 7) * DAY;
}

const dateOf = (ms: number): string => toTime(ms).slice(0, 10);

export async function noteSession({ db, now }: Scope, user: Row<'users'>): Promise<void> {
  const row = { user_id: user.id, week: dateOf(mondayOf(now)) };
  await db
    .insertInto('session_weeks')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Moves a departed user's history to whoever they were merged into, or detaches it. */
async function handOver({ db }: Scope, load: () => Promise<{ user: Model<'User'> }[]>): Promise<void> {
  for (const { user } of await load()) {
    const { id, merged_into } = user;
    await db.updateTable('conversions').set({ user_id: merged_into }).where('user_id', '=', id).execute();
    const weeks = await db.deleteFrom('session_weeks').where('user_id', '=', id).returning('week').execute();
    if (merged_into === null || weeks.length === 0) continue;
    const rows = weeks.map(({ week }) => ({ user_id: merged_into, week }));
    await db
      .insertInto('session_weeks')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export const departureListeners: Listener[] = [on('user.merged', handOver), on('user.deleted', handOver)];

/** A user is active in the week that they were first seen, and in any with a session or an event. */
export async function retentionReport(scope: Scope, weeks: number): Promise<Model<'RetentionReport'>> {
  const first = mondayOf(scope.now) - (weeks - 1) * WEEK;
  const mondays = Array.from({ length: weeks }, (_, index) => dateOf(first + index * WEEK));
  const inWeek = (column: string, monday: string): Sql =>
    sql`(${sql.ref(column)} >= ${monday} and ${sql.ref(column)} < ${dateOf(Date.parse(monday) + WEEK)})`;
  const cohort = sql`case when merged_into is not null then null ${sql.join(
    mondays.map((monday) => sql`when ${inWeek('first_seen_at', monday)} then ${monday}`),
    sql` `,
  )} end`;
  const activeIn = (
    monday: string,
  ): Sql => sql`count(case when first_seen_at < ${dateOf(first)} or first_seen_at >= ${monday} then null
    when ${inWeek('last_active_at', monday)}
      or exists (select 1 from session_weeks where user_id = users.id and week = ${monday})
      or exists (select 1 from events where user_id = users.id and ${inWeek('occurred_at', monday)}) then 1 end)`;
  const sums: Record<string, Sql> = {
    users: count,
    ...Object.fromEntries(mondays.map((monday) => [monday, activeIn(monday)])),
  };
  const groups = (await tally(partsOf(scope, 'users'), { cohort }, sums)) as ({ cohort: unknown } & Record<
    string,
    number
  >)[];

  const counted = mondays.map((week, index) => {
    const group: Record<string, number> = groups.find((row) => row.cohort === week) ?? {};
    const { users = 0 } = group;
    return { week, users, active: [users, ...mondays.slice(index + 1).map((monday) => group[monday] ?? 0)] };
  });
  const shares = (cohorts: typeof counted): (number | null)[] =>
    mondays.map((_, age) => {
      const old = cohorts
        .filter(({ active }) => age < active.length)
        .map(({ users, active }) => ({ users, active: active[age] }));
      const { users, active } = total(old, ['users', 'active']);
      return rate(active, users);
    });
  return { weeks, cohorts: counted.map((own) => ({ ...own, retention: shares([own]) })), average: shares(counted) };
}
