import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { opaque } from '../../db/expressions.ts';
import { anyOf, conditionSql, type Predicate } from './condition-sql.ts';
import { type Condition, readCondition } from './conditions.ts';

const MAX_DEPTH = 5;
const MAX_CONDITIONS = 100;

// SQLite's parser holds only 100 open symbols, so these lean on `and` binding tighter than `or`, and spare parentheses.
const conjunction = (members: Predicate[]): Predicate => sql`${sql.join(members, sql` and `)}`;
const joiners = {
  all: conjunction,
  any: anyOf,
  none: (members: Predicate[]): Predicate => sql`${anyOf(members)} is not true`,
};
const groupNames = Object.keys(joiners) as (keyof typeof joiners)[];

type Tree = Condition | { name: keyof typeof joiners; members: Tree[] }[];

function parse(filter: Model<'Filter'>, root: string): { tree: Tree; conditions: number } {
  let conditions = 0;

  function read(node: Model<'FilterNode'>, path: string, depth: number): Tree {
    const names = groupNames.filter((name) => node[name] !== undefined);
    if (names.length === 0) {
      if (depth === 1) throw invalid(path, 'needs all, any or none');
      if (++conditions > MAX_CONDITIONS) throw invalid(root, `must hold at most ${MAX_CONDITIONS} conditions`);
      return readCondition(node, path);
    }
    if (Object.keys(node).length > names.length) throw invalid(path, 'must be a condition or a group, not both');
    if (depth > MAX_DEPTH) throw invalid(path, `is nested more than ${MAX_DEPTH} groups deep`);
    return names.map((name) => {
      const members = node[name] ?? [];
      if (members.length === 0) throw invalid(`${path}.${name}`, 'must not be empty');
      return { name, members: members.map((member, index) => read(member, `${path}.${name}.${index}`, depth + 1)) };
    });
  }

  return { tree: read(filter, root, 1), conditions };
}

/** Refuses a filter that breaks the grammar or its limits, naming the node under `path`. Gives its number of conditions. */
export const checkFilter = (filter: Model<'Filter'>, path: string): number => parse(filter, path).conditions;

/** A filter as a condition on a row of `users`. The query must itself keep to the app, and to users that are not merged. */
export function filterCondition(scope: Scope, filter: Model<'Filter'>, path = 'filters'): Predicate {
  const toSql = (tree: Tree): Predicate =>
    Array.isArray(tree)
      ? conjunction(tree.map(({ name, members }) => joiners[name](members.map(toSql))))
      : conditionSql(scope, tree);
  return opaque(toSql(parse(filter, path).tree));
}

/** The external ids outside which nobody can match, or undefined if the tree sets no such bound. */
function boundOf(tree: Tree): string[] | undefined {
  if (!Array.isArray(tree)) {
    const { source, test, negated, operands } = tree;
    return source === 'external_id' && !negated && (test === 'eq' || test === 'in') ? operands.map(String) : undefined;
  }
  const bounds = tree.flatMap(({ name, members }) => {
    const each = members.map(boundOf);
    if (name === 'all') return each;
    return name === 'any' && each.every((bound) => bound !== undefined) ? [each.flat()] : [];
  });
  return bounds.find((bound) => bound !== undefined);
}

export const externalIdBound = (filter: Model<'Filter'>, path: string): string[] | undefined =>
  boundOf(parse(filter, path).tree);
