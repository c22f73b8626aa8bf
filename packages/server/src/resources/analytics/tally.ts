// Reports add up many short queries, so that a large table never holds up other requests.
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { groupBy } from '../../core/group.ts';
import type { Scope } from '../../core/scope.ts';
import { keyRanges } from '../../db/ranges.ts';
import type { Tables } from '../../db/schema.ts';
import type { Period } from './period.ts';

export type Sql = RawBuilder<unknown>;
export type Query = SelectQueryBuilder<Tables, 'events', object>;
export type Sums<S extends string> = Record<S, number>;
export type Tally<K extends string, S extends string> = Record<K, string | null> & Sums<S>;

export const dayOf = (column: string): Sql => sql`substr(${sql.ref(column)}, 1, 10)`;
export const countIf = (condition: Sql): Sql => sql`count(case when ${condition} then 1 end)`;
export const count: Sql = sql`count(*)`;
export const rate = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);
export const within = (column: string, { from, to }: Period): RawBuilder<boolean> =>
  sql`${sql.ref(column)} between ${from} and ${to}`;

/** The app's rows of a table, in parts. Given a time column, which must lead an index after `app_id`, only those in a period. */
export function partsOf(
  { db, app }: Scope,
  table: keyof Tables,
  during?: [column: string, Period],
): AsyncIterable<Query> {
  const rows = db.selectFrom(table as 'events').where('app_id', '=', app.id);
  if (!during) return keyRanges(rows, { columns: ['id'] });
  const [column, { from, to }] = during;
  return keyRanges(rows.where(sql.ref(column), 'is not', null), { columns: [column, 'id'] }, [from, ''], [to, '~']);
}

/** Groups each part by `keys` and adds up `sums`. `merge` can coarsen the keys of a row before it is kept. */
export async function tally<K extends string, S extends string>(
  parts: AsyncIterable<Query> | Iterable<Query>,
  keys: Record<K, Sql>,
  sums: Record<S, Sql>,
  merge?: (row: Tally<K, S>) => void,
): Promise<Tally<K, S>[]> {
  const [keyNames, sumNames] = [Object.keys(keys) as K[], Object.keys(sums) as S[]];
  const columns = Object.entries<Sql>({ ...keys, ...sums }).map(([name, expression]) => expression.as(name));
  const groups = new Map<string, Tally<K, S>>();
  for await (const part of parts) {
    const grouped = part
      .clearOrderBy()
      .select(columns)
      .groupBy(keyNames.map((_, index) => sql.raw(`${index + 1}`)));
    for (const row of (await grouped.execute()) as Tally<K, S>[]) {
      merge?.(row);
      const key = JSON.stringify(keyNames.map((name) => row[name]));
      const known = groups.get(key);
      groups.set(key, known ? { ...known, ...total([known, row], sumNames) } : row);
    }
  }
  return [...groups.values()];
}

export function total<S extends string>(rows: Partial<Sums<S>>[], names: readonly S[]): Sums<S> {
  return Object.fromEntries(
    names.map((name) => [name, rows.reduce((sum, row) => sum + (row[name] ?? 0), 0)]),
  ) as Sums<S>;
}

/** Totals for each value of a key: for `all` of them, with zeros, or else for those that occur, in order. */
export function totalsBy<K extends string, S extends string, V extends string = string>(
  rows: (Record<K, string | null> & Partial<Sums<S>>)[],
  key: K,
  names: readonly S[],
  all?: readonly V[],
): [V, Sums<S>][] {
  const groups = groupBy(rows, (row): string | null => row[key]);
  const values = all ?? ([...groups.keys()].filter((value) => value !== null).sort() as V[]);
  return values.map((value) => [value, total(groups.get(value) ?? [], names)]);
}
