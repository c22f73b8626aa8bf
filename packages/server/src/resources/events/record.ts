import type { Model } from '../../core/contract.ts';
import { invalid, notFound } from '../../core/errors.ts';
import { emit } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { toTime } from '../../core/time.ts';
import { isIn } from '../../db/expressions.ts';
import { insertAll } from '../../db/insert.ts';
import type { Row } from '../../db/schema.ts';
import { recordUsage } from '../organization/quota.ts';
import { checkPropertyBytes } from '../users/limits.ts';
import { noteEvents } from './definitions.ts';

/** An event names its user by `external_id` or `subscription_id`, or by a `user_id` that the caller has looked up. */
export type NewEvent = Model<'EventInput'> & { user_id?: string | null };

/** The user's id for each name. The locks keep a merge or a deletion from missing the new events. */
async function ownersBy(
  scope: Scope,
  field: 'external_id' | 'subscription_id',
  events: NewEvent[],
): Promise<Map<string | null, string | null>> {
  const { db, app } = scope;
  const names = events.flatMap((event) => event[field] ?? []);
  if (names.length === 0) return new Map();
  if (field === 'external_id') {
    const users = db.selectFrom('users').select(['external_id', 'id']).where('app_id', '=', app.id);
    return new Map(
      (
        await users
          .where(isIn(db, 'external_id', names))
          .forShare()
          .execute()
      ).map((user) => [user.external_id, user.id]),
    );
  }
  const subscriptions = db.selectFrom('subscriptions').select(['id', 'app_id', 'user_id']);
  const found = await subscriptions
    .where(isIn(db, 'id', names))
    .forShare()
    .execute();
  return new Map(found.filter(({ app_id }) => app_id === app.id).map(({ id, user_id }) => [id, user_id]));
}

/** Stores a batch whole, or refuses it whole. */
export async function recordEvents(
  scope: Scope,
  given: NewEvent[],
  source: Model<'EventSource'>,
): Promise<Row<'events'>[]> {
  if (given.length === 0) return [];
  const { db, app, now, newId } = scope;
  const owners = {
    external_id: await ownersBy(scope, 'external_id', given),
    subscription_id: await ownersBy(scope, 'subscription_id', given),
  };

  function userOf(event: NewEvent, path: string): string | null {
    const named = (['external_id', 'subscription_id'] as const).flatMap((field) => {
      if (event[field] === undefined) return [];
      const owner = owners[field].get(event[field]);
      if (owner === undefined) throw notFound(`${field} "${event[field]}" in this app, which ${path} names`);
      return [owner];
    });
    const [user_id = event.user_id] = named;
    if (user_id === undefined) throw invalid(path, 'needs external_id or subscription_id');
    if (new Set(named).size > 1) throw invalid(`${path}.subscription_id`, 'belongs to another user than external_id');
    return user_id;
  }

  const events = given.map((event, index): Row<'events'> => {
    const { name, properties = {}, value = null, subscription_id = null, occurred_at = now } = event;
    checkPropertyBytes(properties, `events.${index}.properties`);
    return {
      id: newId('evt'),
      app_id: app.id,
      user_id: userOf(event, `events.${index}`),
      subscription_id,
      name,
      properties,
      value,
      source,
      // A device whose clock runs ahead would otherwise stay "recent" until that time.
      occurred_at: toTime(Math.min(Date.parse(occurred_at), Date.parse(now))),
      created_at: now,
    };
  });
  await noteEvents(scope, events);
  await insertAll(db, 'events', events);
  if (!scope.test) await recordUsage(scope, 'events_ingested', events.length);
  await emit(scope, 'event.received', () => events.map((event) => ({ event })));
  return events;
}
