import type { Resource } from '../../core/resource.ts';
import { candidatesFor } from '../segments/candidates.ts';
import { filterCondition } from '../segments/filter.ts';
import { upsertSubscription } from '../subscriptions/upsert.ts';
import { addAliases, removeAlias } from './aliases.ts';
import { eraseUser } from './erase.ts';
import { listConditions, userPage } from './list.ts';
import { findUser } from './lookup.ts';
import { patchUser } from './patch.ts';
import { linkStoredAnswer } from './stored-answers.ts';
import { upsertUser } from './upsert.ts';
import { userDetail, userIdentity } from './views.ts';

const MAX_EXPORTED_EVENTS = 10_000;

export const users: Resource = {
  handlers: {
    'users.upsert': async (context) => {
      const { db, app, test, request } = context;
      const user = await upsertUser(context, context.body);
      if (request.idempotencyKey !== undefined)
        await linkStoredAnswer(db, { app_id: app.id, test, key: request.idempotencyKey, user_id: user.id });
      return user;
    },

    'users.list': (context) => userPage(context, listConditions(context, context.query), context.query),

    'users.search': {
      async staged(context) {
        const { definition } = context.body;
        const candidates = await candidatesFor(context, definition, 'definition');
        return userPage(context, [filterCondition(context, definition, 'definition')], context.body, candidates);
      },
    },

    'users.getByAlias': async (context) => userDetail(context, await findUser(context, context.path)),

    'users.update': async (context) =>
      userDetail(context, await patchUser(context, await findUser(context, context.path), context.body)),

    'users.delete': async (context) => {
      await eraseUser(context, await findUser(context, context.path));
      return { ok: true };
    },

    'users.getIdentity': async (context) => userIdentity(context, await findUser(context, context.path)),

    'users.addAliases': async (context) => {
      const { external_id, ...aliases } = context.body.identity;
      return userDetail(
        context,
        await addAliases(context, await findUser(context, context.path), aliases, external_id),
      );
    },

    'users.removeAlias': async (context) => {
      const user = await findUser(context, context.path);
      return userDetail(context, await removeAlias(context, user, context.path.alias_label, 'alias_label'));
    },

    'users.addSubscription': async (context) =>
      upsertSubscription(context, await findUser(context, context.path), context.body),

    'users.export': async (context) => {
      const user = await findUser(context, context.path);
      const events = await context.db
        .selectFrom('events')
        .selectAll()
        .where('user_id', '=', user.id)
        .orderBy('occurred_at', 'desc')
        .orderBy('id', 'desc')
        .limit(MAX_EXPORTED_EVENTS)
        .execute();
      return { exported_at: context.now, user: await userDetail(context, user), events };
    },
  },
};
