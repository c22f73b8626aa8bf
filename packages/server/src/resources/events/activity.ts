// The statistics that come with a definition.
import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { select } from '../../core/store.ts';
import { after, DAY } from '../../core/time.ts';
import { isIn } from '../../db/expressions.ts';
import { keyRanges } from '../../db/ranges.ts';
import type { Row } from '../../db/schema.ts';

const DAYS = 30;
const EVENTS_FOR_VALUES = 10_000;
const COMMONEST_VALUES = 10;
const MAX_VALUE_LENGTH = 256;

type Definition = Row<'event_definitions'>;

/** Oldest first, ending with today. */
const lastDays = (now: string): string[] =>
  Array.from({ length: DAYS }, (_, index) => after(now, (index + 1 - DAYS) * DAY).slice(0, 10));

export async function withCounts(
  { db, app, now }: Scope,
  definitions: Definition[],
): Promise<Model<'EventDefinition'>[]> {
  const rows = await db
    .selectFrom('event_days')
    .select(['name', sql<number>`sum(count)`.as('total')])
    .where('app_id', '=', app.id)
    .where(
      isIn(
        db,
        'name',
        definitions.map(({ name }) => name),
      ),
    )
    .where('day', '>=', lastDays(now)[0] ?? now)
    .groupBy('name')
    .execute();
  const totals = new Map(rows.map(({ name, total }) => [name, total]));
  return definitions.map((definition) => ({ ...definition, count_30d: totals.get(definition.name) ?? 0 }));
}

/** Counts the values of the definition's properties, until it has seen enough events. */
class ValueTally {
  readonly #counts: Map<string, Map<string, number>>;
  wanted = EVENTS_FOR_VALUES;

  constructor(readonly schema: Definition['properties_schema']) {
    this.#counts = new Map(Object.keys(schema).map((key) => [key, new Map()]));
  }

  add({ properties }: Pick<Row<'events'>, 'properties'>): void {
    this.wanted--;
    for (const [key, value] of Object.entries(properties)) {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      const counts = this.#counts.get(key);
      if (value !== null && text.length <= MAX_VALUE_LENGTH) counts?.set(text, (counts.get(text) ?? 0) + 1);
    }
  }

  summaries(): Model<'EventPropertySummary'>[] {
    return Object.entries(this.schema).map(([key, type]) => {
      const values = [...(this.#counts.get(key) ?? [])].map(([value, count]) => ({ value, count }));
      return { key, type, values: values.sort((a, b) => b.count - a.count).slice(0, COMMONEST_VALUES) };
    });
  }
}

export async function definitionDetail(scope: Scope, definition: Definition): Promise<Model<'EventDefinitionDetail'>> {
  const tally = new ValueTally(definition.properties_schema);
  const daily: Model<'EventDailyCount'>[] = [];
  const order = { columns: ['occurred_at', 'id'], descending: true };
  for (const date of lastDays(scope.now).reverse()) {
    const events = select(scope, 'events').where('name', '=', definition.name).where('occurred_at', '>=', date);
    const users = new Set<string | null>();
    let count = 0;
    for await (const range of keyRanges(events, order, [`${date}T24`, ''])) {
      const rows = await range.clearSelect().select('user_id').execute();
      count += rows.length;
      for (const { user_id } of rows) users.add(user_id);
      if (rows.length === 0 || tally.wanted === 0) continue;
      for (const event of await range.clearSelect().select('properties').limit(tally.wanted).execute())
        tally.add(event);
    }
    users.delete(null);
    daily.unshift({ date, count, users: users.size });
  }
  return {
    ...definition,
    count_30d: daily.reduce((sum, { count }) => sum + count, 0),
    daily,
    properties: tally.summaries(),
  };
}
