import { conflict, invalid } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { insert } from '../../db/insert.ts';
import type { Row } from '../../db/schema.ts';
import { tryFindUser } from './lookup.ts';

export async function setAliases(scope: Scope, user: Row<'users'>, aliases: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(aliases)) {
    if (label === 'hs_id' || label === 'external_id') throw invalid(`identity.${label}`, 'cannot be set as an alias');
    const holder = await tryFindUser(scope, { label, value });
    if (holder?.id === user.id) continue;
    if (holder) throw conflict(`Another user has the ${label} "${value}".`);
    await scope.db.deleteFrom('aliases').where('user_id', '=', user.id).where('label', '=', label).execute();
    await insert(scope.db, 'aliases', { app_id: scope.app.id, label, value, user_id: user.id });
  }
}
