import { attempt } from '../../core/attempt.ts';
import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';
import { patchUser } from '../users/patch.ts';

/** A test run tags only a user with a test device, or it could put real users into live segments. */
export async function setExitTags(
  scope: Scope,
  runs: Row<'journey_runs'>[],
  { exit_tags = {} }: Model<'JourneySettings'>,
): Promise<void> {
  const { db } = scope;
  if (Object.keys(exit_tags).length === 0) return;
  for (const test of new Set(runs.map((run) => run.test))) {
    const userIds = runs.filter((run) => run.test === test).map(({ user_id }) => user_id);
    const testers = db
      .selectFrom('subscriptions')
      .select('user_id')
      .where(isIn(db, 'user_id', userIds))
      .where('test_device', '=', true);
    const users = await db
      .selectFrom('users')
      .selectAll()
      .where(isIn(db, 'id', userIds))
      .$if(test, (query) => query.where('id', 'in', testers))
      .orderBy('id')
      .forUpdate()
      .execute();
    // A user with no room for more tags keeps theirs, and the run still ends.
    for (const user of users) await attempt({ ...scope, test }, (inner) => patchUser(inner, user, { tags: exit_tags }));
  }
}
