import { sql } from 'kysely';
import { schedule, type TransactionalJob } from '../../background/jobs.ts';
import { conflict } from '../../core/errors.ts';
import type { Resource } from '../../core/resource.ts';
import { create, find, remove, update } from '../../core/store.ts';
import { findUser } from '../users/lookup.ts';
import { listCategories, setPreferences, userPreferences } from './choices.ts';

const MAX_CATEGORIES = 200;
const DROP_BATCH = 2000;

const dropChoices: TransactionalJob<{ category_id: string }> = {
  kind: 'preferences.dropChoices',
  async run({ db }, { category_id }) {
    const batch = db
      .selectFrom('preferences')
      .select(['user_id', 'category_id'])
      .where('category_id', '=', category_id)
      .limit(DROP_BATCH);
    const { numDeletedRows } = await db
      .deleteFrom('preferences')
      .where(sql<boolean>`(user_id, category_id) in ${batch}`)
      .executeTakeFirst();
    return numDeletedRows < DROP_BATCH ? undefined : {};
  },
};

export const preferences: Resource = {
  jobs: [dropChoices],
  handlers: {
    'preferences.listCategories': async (context) => ({ data: await listCategories(context) }),

    'preferences.createCategory': async (context) => {
      const { body } = context;
      const categories = await listCategories(context);
      if (categories.some(({ key }) => key === body.key))
        throw conflict(`A category with the key "${body.key}" already exists.`);
      if (categories.length >= MAX_CATEGORIES) throw conflict(`An app can have at most ${MAX_CATEGORIES} categories.`);
      return create(context, 'categories', 'cat', { description: {}, ...body, opted_out_users: 0 });
    },

    'preferences.updateCategory': async (context) =>
      update(context, 'categories', await find(context, 'categories', context.path.category_id), context.body),

    'preferences.deleteCategory': async (context) => {
      const { category_id } = context.path;
      await schedule(context, dropChoices, { category_id });
      return remove(context, 'categories', category_id);
    },

    'preferences.getUser': async (context) => userPreferences(context, await findUser(context, context.path)),

    'preferences.setUser': async (context) =>
      setPreferences(context, await findUser(context, context.path), context.body.preferences, 'api'),
  },
};
