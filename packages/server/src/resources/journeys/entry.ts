import type { Model } from '../../core/contract.ts';
import { triggerNode } from './graph.ts';
import type { Ledger, Run } from './ledger.ts';
import type { Version } from './versions.ts';

export type Refusal = Model<'JourneyRefusalReason'>;

export const isOpen = (run: Run): boolean => run.next_action_at !== null;

export function withinSchedule({ settings: { schedule } }: Version, now: string): boolean {
  return (schedule?.start_at ?? now) <= now && now <= (schedule?.end_at ?? now);
}

/** Gives, for each of the distinct users, their new run or why they got none. */
export async function enter(
  ledger: Ledger,
  userIds: string[],
  context: Run['context'] = {},
): Promise<(Run | Refusal)[]> {
  const { scope, journey } = ledger;
  const { app, now, newId } = scope;
  if (journey.status !== 'active' || journey.current_version === null) return userIds.map(() => 'inactive');
  const version = await ledger.version(journey.current_version);
  if (!withinSchedule(version, now)) return userIds.map(() => 'outside_schedule');

  // Test runs are a world of their own, so a rehearsal never costs a user their real run.
  const test = scope.test || version.test;
  const earlier = (await ledger.runsOf(userIds)).filter((run) => run.test === test);
  const inside = new Set(earlier.filter(isOpen).map(({ user_id }) => user_id));
  const barred = new Set(version.settings.re_entry?.mode === 'after_exit' ? [] : earlier.map(({ user_id }) => user_id));
  const results = userIds.map((user_id): Run | Refusal => {
    if (inside.has(user_id)) return 'already_active';
    if (barred.has(user_id)) return 're_entry';
    return {
      id: newId('jrr'),
      app_id: app.id,
      journey_id: journey.id,
      version: version.version,
      test,
      user_id,
      status: 'active',
      current_node_id: triggerNode(version.graph)?.id ?? null,
      exit_reason: null,
      goal_id: null,
      context,
      step_count: 0,
      entered_at: now,
      next_action_at: now,
      completed_at: null,
      goal_reached_at: null,
    };
  });
  await ledger.start(results.filter((result) => typeof result !== 'string'));
  return results;
}
