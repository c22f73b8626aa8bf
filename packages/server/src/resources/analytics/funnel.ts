import type { Model } from '../../core/contract.ts';
import { groupBy } from '../../core/group.ts';
import type { Scope } from '../../core/scope.ts';
import { HOUR } from '../../core/time.ts';
import { isIn } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';
import { eventsByUser } from './events.ts';
import type { Period } from './period.ts';

type Step = Model<'FunnelStepInput'>;
type Happening = Pick<Row<'events'>, 'name' | 'properties' | 'occurred_at'>;

function matches({ name, where }: Step, event: Happening): boolean {
  if (event.name !== name || !where) return event.name === name;
  const value = event.properties[where.key];
  return (typeof value === 'string' ? value : JSON.stringify(value)) === where.value;
}

/** How many steps one user got through, in order and within the window, on their best try. Events come oldest first. */
export function stepsReached(steps: Step[], events: Happening[], windowMs: number): number {
  /** For each step that was reached, the latest start of a try that reached it. */
  const starts: number[] = [];
  for (const event of events) {
    const at = Date.parse(event.occurred_at);
    // Backwards, so that one event serves one step of a try.
    for (let index = Math.min(starts.length, steps.length - 1); index >= 0; index--) {
      const start = starts[index - 1] ?? at;
      if (matches(steps[index] as Step, event) && at - start <= windowMs) starts[index] = start;
    }
  }
  return starts.length;
}

/** The users at each step. */
export async function funnelUsers(
  scope: Scope,
  period: Period,
  { steps, window_hours }: Model<'FunnelInput'>,
): Promise<number[]> {
  let users = steps.map(() => 0);
  for await (const part of eventsByUser(scope, period)) {
    const events = await part
      .select(['user_id', 'name', 'properties', 'occurred_at'])
      .where('user_id', 'is not', null)
      .where(
        isIn(
          scope.db,
          'name',
          steps.map(({ name }) => name),
        ),
      )
      .orderBy('occurred_at')
      .orderBy('id')
      .execute();
    for (const own of groupBy(events, ({ user_id }) => user_id).values()) {
      const reached = stepsReached(steps, own, window_hours * HOUR);
      users = users.map((count, index) => count + Number(index < reached));
    }
  }
  return users;
}
