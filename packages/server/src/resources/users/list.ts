import { sql } from 'kysely';
import type { Model, QueryOf } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import { type Paging, page } from '../../core/paging.ts';
import type { Scope } from '../../core/scope.ts';
import { select } from '../../core/store.ts';
import { containsText, exists, jsonString } from '../../db/expressions.ts';
import type { Users } from '../segments/candidates.ts';
import { allOf, anyOf, type Predicate } from '../segments/condition-sql.ts';
import { userSummaries } from './views.ts';

export const notMerged: Predicate = sql`users.merged_into is null`;

export function listConditions({ db }: Scope, query: QueryOf<'users.list'>): Predicate[] {
  const { q, tag, last_active_after, last_active_before } = query;
  const conditions: Predicate[] = [];
  if (last_active_after) conditions.push(sql`users.last_active_at > ${last_active_after}`);
  if (last_active_before) conditions.push(sql`users.last_active_at < ${last_active_before}`);
  if (tag !== undefined) {
    const colon = tag.indexOf(':');
    if (colon < 1) throw invalid('tag', 'must have the form key:value');
    conditions.push(sql`${jsonString(db, 'users.tags', tag.slice(0, colon))} = ${tag.slice(colon + 1)}`);
  }
  if (q !== undefined) {
    const aliased = exists(sql`from aliases where user_id = users.id and ${containsText('value', q)}`);
    conditions.push(anyOf([sql`users.id = ${q}`, containsText('users.external_id', q), aliased]));
  }
  return conditions;
}

export async function userPage(
  context: Scope & { operation: { id: string } },
  conditions: Predicate[],
  paging: Paging,
  users: Users = select(context, 'users'),
): Promise<Model<'UserPage'>> {
  const result = await (conditions.length === 0
    ? page(context, users.where(notMerged), paging)
    : page(context, users, paging, allOf([...conditions, notMerged])));
  return { ...result, data: await userSummaries(context, result.data) };
}
