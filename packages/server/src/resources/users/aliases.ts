import { conflict, invalid } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { update } from '../../core/store.ts';
import { insert } from '../../db/insert.ts';
import type { Row } from '../../db/schema.ts';
import { checkCount } from './limits.ts';
import { isBuiltInLabel, tryFindUser, type UserName } from './lookup.ts';
import { aliasesOf, announceUser } from './views.ts';

/** Whether the user still has to be given this name. Another's is a conflict. */
async function lacks(scope: Scope, user: Row<'users'>, name: UserName): Promise<boolean> {
  const holder = await tryFindUser(scope, name);
  if (holder && holder.id !== user.id) throw conflict(`Another user has the ${name.label} "${name.value}".`);
  return !holder;
}

async function deleteAlias({ db }: Scope, user: Row<'users'>, label: string): Promise<boolean> {
  const alias = db.deleteFrom('aliases').where('user_id', '=', user.id).where('label', '=', label);
  return (await alias.executeTakeFirst()).numDeletedRows > 0;
}

/** Gives a locked user custom aliases, and says whether any was new. It announces nothing. */
export async function setAliases(scope: Scope, user: Row<'users'>, aliases: Record<string, string>): Promise<boolean> {
  let changed = false;
  for (const [label, value] of Object.entries(aliases)) {
    if (isBuiltInLabel(label)) throw invalid(`identity.${label}`, 'cannot be set as an alias');
    if (!(await lacks(scope, user, { label, value }))) continue;
    await deleteAlias(scope, user, label);
    await insert(scope.db, 'aliases', { app_id: scope.app.id, label, value, user_id: user.id });
    changed = true;
  }
  if (changed) checkCount('aliases', (await aliasesOf(scope.db, user)).length, 'identity');
  return changed;
}

/** Sets custom aliases and, for a caller that may, the external id. */
export async function addAliases(
  scope: Scope,
  known: Row<'users'>,
  aliases: Record<string, string>,
  external_id?: string,
): Promise<Row<'users'>> {
  const renamed =
    external_id !== undefined && (await lacks(scope, known, { label: 'external_id', value: external_id }));
  if (!(await setAliases(scope, known, aliases)) && !renamed) return known;
  const user = await update(scope, 'users', known, { external_id });
  await announceUser(scope, 'user.updated', user);
  return user;
}

export async function removeAlias(
  scope: Scope,
  known: Row<'users'>,
  label: string,
  path = 'label',
): Promise<Row<'users'>> {
  if (isBuiltInLabel(label)) throw invalid(path, `${label} is not an alias, and cannot be removed`);
  if (!(await deleteAlias(scope, known, label))) return known;
  const user = await update(scope, 'users', known, {});
  await announceUser(scope, 'user.updated', user);
  return user;
}
