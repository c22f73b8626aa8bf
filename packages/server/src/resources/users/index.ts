import { invalid } from '../../core/errors.ts';
import { page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import { select } from '../../core/store.ts';
import { jsonText } from '../../db/expressions.ts';
import { findUser } from './lookup.ts';
import { upsertUser } from './upsert.ts';
import { userDetail, userSummaries } from './views.ts';

export const users: Resource = {
  handlers: {
    'users.upsert': (context) => upsertUser(context, context.body),

    'users.getByAlias': async (context) => userDetail(context, await findUser(context, context.path)),

    'users.list': async (context) => {
      const { db, app, query } = context;
      const { q, tag, last_active_after, last_active_before } = query;
      let found = select(context, 'users').where('merged_into', 'is', null);
      if (q !== undefined) {
        const aliased = db.selectFrom('aliases').select('user_id').where('app_id', '=', app.id).where('value', '=', q);
        found = found.where((user) =>
          user.or([user('id', '=', q), user('external_id', '=', q), user('id', 'in', aliased)]),
        );
      }
      if (tag !== undefined) {
        const [, key, value] = /^([^:]+):(.*)$/s.exec(tag) ?? [];
        if (key === undefined) throw invalid('tag', 'must have the form key:value');
        found = found.where(jsonText(db, 'users.tags', key), '=', value ?? '');
      }
      if (last_active_after) found = found.where('last_active_at', '>', last_active_after);
      if (last_active_before) found = found.where('last_active_at', '<', last_active_before);
      const result = await page(context, found, query);
      return { ...result, data: await userSummaries(context, result.data) };
    },
  },
};
