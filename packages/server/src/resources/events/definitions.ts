import { sql } from 'kysely';
import { invalid } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { create, select, update } from '../../core/store.ts';
import { isIn } from '../../db/expressions.ts';
import { prepared } from '../../db/prepared.ts';
import type { Row } from '../../db/schema.ts';

const MAX_NAMES = 10_000;
const MAX_PROPERTIES_IN_SCHEMA = 200;

const addToDay = prepared((db, { app_id, name, day, count }: Row<'event_days'>) =>
  db
    .insertInto('event_days')
    .values({ app_id, name, day, count })
    .onConflict((conflict) =>
      conflict.columns(['app_id', 'name', 'day']).doUpdateSet({ count: sql`event_days.count + excluded.count` }),
    ),
);

interface Sighting {
  types: Map<string, string>;
  days: Map<string, number>;
}

function sightingsOf(events: Row<'events'>[]): Map<string, Sighting> {
  const sightings = new Map<string, Sighting>();
  for (const { name, properties, occurred_at } of events) {
    const sighting = sightings.get(name) ?? { types: new Map(), days: new Map() };
    sightings.set(name, sighting);
    const day = occurred_at.slice(0, 10);
    sighting.days.set(day, (sighting.days.get(day) ?? 0) + 1);
    for (const [key, value] of Object.entries(properties))
      if (value !== null) sighting.types.set(key, Array.isArray(value) ? 'array' : typeof value);
  }
  return sightings;
}

async function checkRoom({ db, app }: Scope, adding: number): Promise<void> {
  const { count } = await db
    .selectFrom('event_definitions')
    .select(sql<number>`count(*)`.as('count'))
    .where('app_id', '=', app.id)
    .executeTakeFirstOrThrow();
  if (count + adding > MAX_NAMES)
    throw invalid('events', `would give the app more than ${MAX_NAMES} event names; put ids in properties`);
}

/** Brings the definitions and daily counts up to date with new events. */
export async function noteEvents(scope: Scope, events: Row<'events'>[]): Promise<void> {
  const { db, app, now } = scope;
  const sightings = sightingsOf(events);
  const known = await select(scope, 'event_definitions')
    .where(isIn(db, 'name', [...sightings.keys()]))
    .orderBy('name')
    .forUpdate()
    .execute();
  if (known.length < sightings.size) await checkRoom(scope, sightings.size - known.length);
  const definitions = new Map(known.map((definition) => [definition.name, definition]));
  for (const [name, { types, days }] of sightings) {
    const definition = definitions.get(name);
    const schema = new Map([...Object.entries(definition?.properties_schema ?? {}), ...types]);
    const seen = {
      properties_schema: Object.fromEntries([...schema].slice(0, MAX_PROPERTIES_IN_SCHEMA)),
      last_seen_at: now,
    };
    const flags = { is_conversion: false, outcome_unique: false, outcome_unattributed: false };
    if (definition) await update(scope, 'event_definitions', definition, seen);
    else await create(scope, 'event_definitions', 'evd', { ...seen, ...flags, name, first_seen_at: now });
    for (const [day, count] of days) await addToDay(db, { app_id: app.id, name, day, count });
  }
}
