import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { select } from '../../core/store.ts';
import { exists, isIn } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';
import { anyOf, type Predicate } from './condition-sql.ts';
import { checkFilter, filterCondition } from './filter.ts';

type Membership = Pick<Row<'segments'>, 'definition' | 'snapshot_id'>;

export const BUILT_IN_SEGMENT = 'Subscribed Users';
const subscribed: Model<'Filter'> = { all: [{ field: 'status', op: 'eq', value: 'subscribed' }] };

/** Keeps a statement below the databases' limits on parameters. */
const MAX_CONDITIONS_IN_LIST = 1000;

export function memberCondition(scope: Scope, { definition, snapshot_id }: Membership): Predicate {
  if (snapshot_id === null) return filterCondition(scope, definition);
  return exists(sql`from segment_members as own where own.snapshot_id = ${snapshot_id} and own.user_id = users.id`);
}

/** A condition on a row of `users`, never null: is in any of these segments. An unknown one is a 400 under `path`. */
export async function segmentsCondition(scope: Scope, idsOrNames: string[], path: string): Promise<Predicate> {
  const found = await select(scope, 'segments')
    .where(anyOf([isIn(scope.db, 'id', idsOrNames), isIn(scope.db, 'name', idsOrNames)]))
    .execute();
  const known = new Map<string, Membership>([
    ...found.map((segment) => [segment.name, segment] as const),
    ...found.map((segment) => [segment.id, segment] as const),
    [BUILT_IN_SEGMENT, { definition: subscribed, snapshot_id: null }],
  ]);
  const named = new Set<Membership>();
  let conditions = 0;
  for (const [index, name] of idsOrNames.entries()) {
    const segment = known.get(name);
    if (!segment) throw invalid(`${path}.${index}`, `"${name}" is not the id or name of a segment of this app`);
    if (!named.has(segment)) conditions += segment.snapshot_id ? 1 : checkFilter(segment.definition, path);
    named.add(segment);
  }
  if (conditions > MAX_CONDITIONS_IN_LIST)
    throw invalid(path, `names segments that together hold more than ${MAX_CONDITIONS_IN_LIST} conditions`);
  return anyOf([...named].map((segment) => memberCondition(scope, segment)));
}
