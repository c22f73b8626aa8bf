// Every write of a user's choices, each of which expects the user to be locked.
import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { notFound } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { select } from '../../core/store.ts';
import { insertAll } from '../../db/insert.ts';
import { prepared } from '../../db/prepared.ts';
import type { Row } from '../../db/schema.ts';

type Choice = Row<'preferences'>;
type User = { id: string };

const choicesOf = prepared((db, { id }: User) =>
  db.selectFrom('preferences').selectAll().where('user_id', '=', id).orderBy('channel'),
);

export const listCategories = (scope: Scope): Promise<Row<'categories'>[]> =>
  select(scope, 'categories').orderBy('position').orderBy('id').execute();

const slotOf = ({ category_id, channel }: Choice): string => `${category_id} ${channel}`;
const refused = (choices: Choice[]): Set<string> =>
  new Set(choices.filter(({ opted_in }) => !opted_in).map(({ category_id }) => category_id));

/** Of several choices about one category and channel, the last is kept. */
async function replaceChoices({ db }: Scope, user: User, before: Choice[], wanted: Choice[]): Promise<void> {
  const after = [...new Map(wanted.map((choice) => [slotOf(choice), { ...choice, user_id: user.id }])).values()];
  if (before.length > 0) await db.deleteFrom('preferences').where('user_id', '=', user.id).execute();
  await insertAll(db, 'preferences', after);
  const [was, is] = [refused(before), refused(after)];
  for (const id of [...was, ...is].sort()) {
    if (was.has(id) === is.has(id)) continue;
    const opted_out_users = sql<number>`opted_out_users + ${is.has(id) ? 1 : -1}`;
    await db.updateTable('categories').set({ opted_out_users }).where('id', '=', id).execute();
  }
}

export async function forgetChoices(scope: Scope, user: User): Promise<void> {
  await replaceChoices(scope, user, await choicesOf(scope.db, user), []);
}

/** Copies one user's opt-outs to another, over their choices; with `optIns`, also opt-ins where they made no choice. */
export async function carryChoices(scope: Scope, from: User, to: User, { optIns = false } = {}): Promise<void> {
  const carried = await choicesOf(scope.db, from);
  if (carried.length === 0) return;
  const held = await choicesOf(scope.db, to);
  const decided = new Set(held.map(({ category_id }) => category_id));
  const accepted = carried.filter(({ opted_in, category_id }) => optIns && opted_in && !decided.has(category_id));
  const optOuts = carried.filter(({ opted_in }) => !opted_in);
  // An opt-in for one channel would beat an opt-out for all.
  const refusedWhole = refused(optOuts.filter(({ channel }) => channel === 'all'));
  const standing = held.filter(({ category_id }) => !refusedWhole.has(category_id));
  await replaceChoices(scope, to, held, [...accepted, ...standing, ...optOuts]);
}

export async function userPreferences(scope: Scope, user: User): Promise<Model<'UserPreferences'>> {
  const categories = await listCategories(scope);
  const choices = await choicesOf(scope.db, user);
  const data = categories.flatMap(({ id, key: category, default_opted_in }) => {
    const made = choices
      .filter(({ category_id }) => category_id === id)
      .map(
        ({ channel, ...choice }): Model<'Preference'> => ({
          ...choice,
          category,
          channel: channel === 'all' ? null : channel,
          explicit: true,
        }),
      );
    const fallback = {
      category,
      channel: null,
      opted_in: default_opted_in,
      explicit: false,
      source: null,
      updated_at: null,
    };
    return [
      made.find(({ channel }) => channel === null) ?? fallback,
      ...made.filter(({ channel }) => channel !== null),
    ];
  });
  return { user_id: user.id, data, categories };
}

/** Changes only the listed pairs of category and channel. `source` is where the choice was made, such as `api`. */
export async function setPreferences(
  scope: Scope,
  user: User,
  given: Model<'PreferenceChoice'>[],
  source: string,
): Promise<Model<'UserPreferences'>> {
  const ids = new Map((await listCategories(scope)).map(({ key, id }) => [key, id]));
  const held = await choicesOf(scope.db, user);
  const slots = new Map(held.map((choice) => [slotOf(choice), choice]));
  const made = given.map(({ category, channel, opted_in }): Choice => {
    const category_id = ids.get(category);
    if (category_id === undefined) throw notFound(`category with the key "${category}"`);
    const choice: Choice = {
      app_id: scope.app.id,
      user_id: user.id,
      category_id,
      channel: channel ?? 'all',
      opted_in,
      source,
      updated_at: scope.now,
    };
    const earlier = slots.get(slotOf(choice));
    return earlier?.opted_in === opted_in ? earlier : choice;
  });
  await replaceChoices(scope, user, held, [...held, ...made]);
  return userPreferences(scope, user);
}
