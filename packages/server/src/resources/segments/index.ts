import { isDeepStrictEqual } from 'node:util';
import { conflict } from '../../core/errors.ts';
import { page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import type { Scope } from '../../core/scope.ts';
import { create, find, remove, select, update } from '../../core/store.ts';
import { after, MINUTE } from '../../core/time.ts';
import { containsText } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';
import { candidatesFor } from './candidates.ts';
import { checkFilter, filterCondition } from './filter.ts';
import { BUILT_IN_SEGMENT, memberCondition } from './members.ts';
import { countUsers } from './scan.ts';
import { dropSnapshot, retireSnapshot, takeSnapshot } from './snapshot.ts';
import { campaignsUsing, requireUnused } from './usage.ts';

const ESTIMATE_LIFE_MS = 10 * MINUTE;

type Rule = Pick<Row<'segments'>, 'definition' | 'is_dynamic'>;

const sameRule = (a: Rule, b: Rule): boolean =>
  a.is_dynamic === b.is_dynamic && isDeepStrictEqual(a.definition, b.definition);

/** The fields that a new rule sets. It may take long, so it runs outside the request's transaction. */
async function membershipFor(scope: Scope, { definition, is_dynamic }: Rule): Promise<Rule & Partial<Row<'segments'>>> {
  checkFilter(definition, 'definition');
  const snapshot_id = is_dynamic ? null : await takeSnapshot(scope, definition);
  return { definition, is_dynamic, snapshot_id, estimated_count: null, estimated_users: null, estimated_at: null };
}

/** Targets name segments, so a name must mean only one. */
async function requireFreeName(scope: Scope, name: string): Promise<void> {
  if (name === BUILT_IN_SEGMENT || (await select(scope, 'segments').where('name', '=', name).executeTakeFirst()))
    throw conflict(`A segment named "${name}" already exists.`);
}

export const segments: Resource = {
  jobs: [dropSnapshot],
  handlers: {
    'segments.list': (context) => {
      const { q } = context.query;
      const all = select(context, 'segments');
      return page(context, q === undefined ? all : all.where(containsText('name', q)), context.query);
    },

    'segments.get': (context) => find(context, 'segments', context.path.segment_id),

    'segments.create': {
      async staged(context, commit) {
        const { body, key } = context;
        const membership = await membershipFor(context, body);
        return commit(async (scope) => {
          await requireFreeName(scope, body.name);
          return create(scope, 'segments', 'seg', { ...body, ...membership, created_by: key.id });
        });
      },
    },

    'segments.update': {
      async staged(context, commit) {
        const { name, description, ...rule } = context.body;
        const seen = await find(context, 'segments', context.path.segment_id);
        const wanted = { ...seen, ...rule };
        const membership = sameRule(seen, wanted) ? undefined : await membershipFor(context, wanted);
        return commit(async (scope) => {
          const segment = await find(scope, 'segments', seen.id);
          if (membership && !sameRule(segment, seen) && !sameRule(segment, wanted))
            throw conflict('Another request changed the segment meanwhile.');
          if (name !== undefined && name !== segment.name) {
            await requireFreeName(scope, name);
            await requireUnused(scope, [segment.name]);
          }
          if (membership) await retireSnapshot(scope, segment.snapshot_id);
          return update(scope, 'segments', segment, { name, description, ...membership });
        });
      },
    },

    'segments.delete': async (context) => {
      const { id, name, snapshot_id } = await find(context, 'segments', context.path.segment_id);
      await requireUnused(context, [id, name]);
      await retireSnapshot(context, snapshot_id);
      return remove(context, 'segments', id);
    },

    'segments.usedBy': async (context) => {
      const { id, name } = await find(context, 'segments', context.path.segment_id);
      return { data: await campaignsUsing(context, [id, name]) };
    },

    'segments.preview': {
      async staged(context) {
        const { definition, limit } = context.body;
        const candidates = await candidatesFor(context, definition, 'definition');
        return countUsers(candidates, filterCondition(context, definition, 'definition'), limit);
      },
    },

    'segments.estimate': {
      async staged(context, commit) {
        const { now } = context;
        const seen = await find(context, 'segments', context.path.segment_id);
        const { id, estimated_at, estimated_users, estimated_count } = seen;
        if (!context.query.force && estimated_at !== null && after(estimated_at, ESTIMATE_LIFE_MS) > now) {
          const counts = { users: estimated_users ?? 0, subscriptions: estimated_count ?? 0, sampled: false };
          return { ...counts, segment_id: id, estimated_at, cached: true };
        }
        const counts = await countUsers(select(context, 'users'), memberCondition(context, seen));
        return commit(async (scope) => {
          const estimate = { estimated_users: counts.users, estimated_count: counts.subscriptions, estimated_at: now };
          if (sameRule(await find(scope, 'segments', id), seen))
            await scope.db.updateTable('segments').set(estimate).where('id', '=', id).execute();
          return { ...counts, segment_id: id, estimated_at: now, cached: false };
        });
      },
    },
  },
};
