import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { update } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { type NewEvent, recordEvents } from '../events/record.ts';
import { mergeProfile } from './limits.ts';
import { announceUser } from './views.ts';

function purchaseEvent(user_id: string, { sku, amount, iso, count = 1 }: Model<'Purchase'>, index: number): NewEvent {
  const value = amount * count;
  if (!Number.isFinite(value)) throw invalid(`deltas.purchases.${index}.amount`, 'is too large a number');
  return { name: 'purchase', user_id, value, properties: { sku, amount, ...(iso && { iso }), count } };
}

/** Applies a merge patch and its deltas to a locked user. Purchases become `purchase` events from `source`. */
export async function patchUser(
  scope: Scope,
  known: Row<'users'>,
  patch: Model<'UserPatch'>,
  source: Model<'EventSource'> = 'api',
): Promise<Row<'users'>> {
  const { session_count = 0, session_time = 0, purchases = [] } = patch.deltas ?? {};
  const user = await update(scope, 'users', known, {
    ...mergeProfile(known, patch),
    session_count: Math.max(0, known.session_count + session_count),
    usage_seconds: known.usage_seconds + session_time,
    last_active_at: session_count > 0 || session_time > 0 ? scope.now : undefined,
  });
  await announceUser(scope, 'user.updated', user);
  await recordEvents(
    scope,
    purchases.map((purchase, index) => purchaseEvent(user.id, purchase, index)),
    source,
  );
  return user;
}
