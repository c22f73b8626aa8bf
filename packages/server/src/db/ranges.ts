import { setImmediate as nextTurn } from 'node:timers/promises';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';

const FIRST_RANGE_ROWS = 256;
const MAX_RANGE_ROWS = 65_536;
const TURN_MS = 10;

/** An order that an index has, on columns that together are unique. */
export interface KeyOrder {
  columns: string[];
  descending?: boolean;
}

const compare = ({ columns }: KeyOrder, operator: string, position: unknown[]): RawBuilder<boolean> =>
  sql`(${sql.join(columns.map(sql.ref))}) ${sql.raw(operator)} (${sql.join(position)})`;

/** The rows that come after a position, or all of them, in order. */
export function rowsAfter<DB, TB extends keyof DB, R>(
  query: SelectQueryBuilder<DB, TB, R>,
  order: KeyOrder,
  position?: unknown[],
): SelectQueryBuilder<DB, TB, R> {
  const rest = position ? query.where(compare(order, order.descending ? '<' : '>', position)) : query;
  return order.columns.reduce(
    (sorted, column) => sorted.orderBy(sql.ref(column), order.descending ? 'desc' : 'asc'),
    rest,
  );
}

/**
 * Cuts a query that an index answers into consecutive ordered parts, and lets other requests run between them. Parts
 * are sized so that the caller's work on each takes a few milliseconds. Use it outside transactions.
 */
export async function* keyRanges<DB, TB extends keyof DB, R>(
  query: SelectQueryBuilder<DB, TB, R>,
  order: KeyOrder,
  start?: unknown[],
  end?: unknown[],
): AsyncGenerator<SelectQueryBuilder<DB, TB, R>> {
  const keys = order.columns.map((column, index) => sql.ref(column).as(`key${index}`));
  let quickest = Number.POSITIVE_INFINITY;
  for (let position = start, rows = FIRST_RANGE_ROWS; ; await nextTurn()) {
    const began = performance.now();
    const rest = rowsAfter(query, order, position);
    // Each query gets one upper bound only, or SQLite could choose the further one.
    const upTo = (bound?: unknown[]): typeof rest =>
      bound ? rest.where(compare(order, order.descending ? '>=' : '<=', bound)) : rest;
    const last = await upTo(end)
      .clearSelect()
      .select(keys)
      .limit(1)
      .offset(rows - 1)
      .executeTakeFirst();
    if (!last) return yield upTo(end);
    position = Object.values(last);
    yield upTo(position);
    const took = performance.now() - began;
    // A cost that even the quickest part has, such as a long list in the query, is no reason for smaller parts.
    quickest = Math.min(quickest, took);
    const scale = Math.min(2, Math.max(TURN_MS, 2 * quickest) / took);
    rows = Math.min(MAX_RANGE_ROWS, Math.max(FIRST_RANGE_ROWS, Math.round(rows * scale)));
  }
}
