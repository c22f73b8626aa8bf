// Passes over users, a range at a time.
import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { keyRanges } from '../../db/ranges.ts';
import type { Row } from '../../db/schema.ts';
import { notMerged } from '../users/list.ts';
import type { Users } from './candidates.ts';
import type { Predicate } from './condition-sql.ts';

/** Yields queries that together select the matching users, newest first. */
export async function* matchingRanges(users: Users, condition: Predicate): AsyncGenerator<Users> {
  for await (const range of keyRanges(users, { columns: ['users.id'], descending: true }))
    yield range.where(notMerged).where(condition);
}

const subscribedCount = sql`(select count(*) from subscriptions where user_id = users.id and status = 'subscribed')`;

/** Counts in full, because a scaled-up sample can show a small audience as empty. */
export async function countUsers(
  candidates: Users,
  condition: Predicate,
  sampleSize = 0,
): Promise<Model<'SegmentPreview'>> {
  const total = { users: 0, subscriptions: 0, sampled: false, sample: [] as Row<'users'>[] };
  for await (const range of matchingRanges(candidates, condition)) {
    const { users, subscriptions } = await range
      .clearSelect()
      .clearOrderBy()
      .select([
        sql<number>`count(*)`.as('users'),
        sql<number>`coalesce(sum(${subscribedCount}), 0)`.as('subscriptions'),
      ])
      .executeTakeFirstOrThrow();
    total.users += users;
    total.subscriptions += subscriptions;
    const wanted = Math.min(users, sampleSize - total.sample.length);
    if (wanted > 0) total.sample.push(...(await range.limit(wanted).execute()));
  }
  return total;
}
