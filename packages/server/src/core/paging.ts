import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { opaque } from '../db/expressions.ts';
import { keyRanges, rowsAfter } from '../db/ranges.ts';
import { invalid } from './errors.ts';
import type { OrgScope } from './scope.ts';
import { seal, unseal } from './signing.ts';

export interface Page<T> {
  data: T[];
  next_cursor: string | null;
  has_more: boolean;
}

export interface Paging {
  limit: number;
  cursor?: string;
  sort?: string;
}

/**
 * One page of a query whose rows have an `id`. The order of creation is the order of ids, which never change, so a walk
 * neither skips nor repeats a row. Any other `sort` must name a selected column. A condition that no index serves goes in
 * `sieve`, so that a long search for matches does not hold up other requests.
 */
export async function page<DB, TB extends keyof DB, R extends { id: string }>(
  { services, operation }: OrgScope & { operation: { id: string } },
  query: SelectQueryBuilder<DB, TB, R>,
  { limit, cursor, sort = '-created_at' }: Paging,
  sieve?: RawBuilder<boolean>,
): Promise<Page<R>> {
  const descending = sort.startsWith('-');
  const field = sort.slice(descending ? 1 : 0);
  const keys = field === 'created_at' ? ['id'] : [field, 'id'];
  const purpose = `cursor ${operation.id} ${sort}`;
  const [from] = query.toOperationNode().from?.froms ?? [];
  const table = (from as unknown as { table: { identifier: { name: string } } }).table.identifier.name;
  const order = { columns: keys.map((key) => `${table}.${key}`), descending };
  const start = cursor === undefined ? undefined : unseal<string[]>(services.signingSecret, purpose, cursor);
  if (cursor !== undefined && !start) throw invalid('cursor', 'is not a next_cursor of this list in this order');

  const rows: R[] = [];
  for await (const range of sieve ? keyRanges(query, order, start) : [rowsAfter(query, order, start)]) {
    const matches = sieve ? range.where(opaque(sieve)) : range;
    rows.push(...((await matches.limit(limit + 1 - rows.length).execute()) as R[]));
    if (rows.length > limit) break;
  }
  const data = rows.slice(0, limit);
  if (rows.length <= limit) return { data, next_cursor: null, has_more: false };
  const position = keys.map((key) => data.at(-1)?.[key as keyof R]);
  return { data, next_cursor: seal(services.signingSecret, purpose, position), has_more: true };
}

/** Narrows a query to the rows whose columns equal the filters that were given. */
export function matching<DB, TB extends keyof DB, R>(
  query: SelectQueryBuilder<DB, TB, R>,
  filters: { [Column in keyof R]?: R[Column] },
): SelectQueryBuilder<DB, TB, R> {
  return Object.entries(filters).reduce(
    (narrowed, [column, value]) => (value === undefined ? narrowed : narrowed.where(sql.ref(column), '=', value)),
    query,
  );
}
