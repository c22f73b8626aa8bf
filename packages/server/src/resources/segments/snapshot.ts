// The members of a static segment.
import { sql } from 'kysely';
import { schedule, type TransactionalJob } from '../../background/jobs.ts';
import type { Model } from '../../core/contract.ts';
import { type Scope, transact } from '../../core/scope.ts';
import { select } from '../../core/store.ts';
import { after, DAY } from '../../core/time.ts';
import { candidatesFor } from './candidates.ts';
import { filterCondition } from './filter.ts';
import { matchingRanges } from './scan.ts';

const DROP_BATCH = 2000;

/** Deletes a snapshot unless a segment points at it. */
export const dropSnapshot: TransactionalJob<{ snapshot_id: string }> = {
  kind: 'segments.dropSnapshot',
  async run(scope, { snapshot_id }) {
    if (await select(scope, 'segments').where('snapshot_id', '=', snapshot_id).executeTakeFirst()) return undefined;
    const batch = scope.db
      .selectFrom('segment_members')
      .select('user_id')
      .where('snapshot_id', '=', snapshot_id)
      .limit(DROP_BATCH);
    const members = scope.db.deleteFrom('segment_members').where('snapshot_id', '=', snapshot_id);
    const { numDeletedRows } = await members.where('user_id', 'in', batch).executeTakeFirst();
    return numDeletedRows < DROP_BATCH ? undefined : {};
  },
};

/** Waits a day, since a send that is under way may still exclude these members. */
export async function retireSnapshot(scope: Scope, snapshot_id: string | null): Promise<void> {
  if (snapshot_id !== null) await schedule(scope, dropSnapshot, { snapshot_id }, after(scope.now, DAY));
}

/** Stores who matches now, in many short transactions, and gives the snapshot's id. */
export async function takeSnapshot(scope: Scope, definition: Model<'Filter'>): Promise<string> {
  const snapshot_id = scope.newId('snp');
  // Clears up if the request fails, or the process dies, before a segment points at the snapshot.
  await transact(scope, (transaction) => retireSnapshot(transaction, snapshot_id));
  const candidates = await candidatesFor(scope, definition, 'definition');
  for await (const range of matchingRanges(candidates, filterCondition(scope, definition))) {
    const members = range.clearSelect().select([sql`cast(${snapshot_id} as text)`.as('snapshot_id'), 'id', 'app_id']);
    await scope.db
      .insertInto('segment_members')
      .columns(['snapshot_id', 'user_id', 'app_id'])
      .expression(members)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return snapshot_id;
}
