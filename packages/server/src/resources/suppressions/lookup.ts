import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { select } from '../../core/store.ts';
import { isIn } from '../../db/expressions.ts';
import type { Row } from '../../db/schema.ts';

type Address = Pick<Row<'subscriptions'>, 'channel' | 'token_hash'>;
export type SuppressionOf = (address: Address) => Model<'SuppressionReason'> | undefined;

/** Reads the entries in force for a batch of subscriptions. The result says why one is suppressed, if it is. */
export async function loadSuppressions(scope: Scope, addresses: Address[]): Promise<SuppressionOf> {
  const hashes = addresses.filter(({ channel }) => !channel.endsWith('_push')).map(({ token_hash }) => token_hash);
  if (hashes.length === 0) return () => undefined;
  const entries = await select(scope, 'suppressions')
    .where(isIn(scope.db, 'token_hash', hashes))
    .execute();
  const inForce = entries.filter(({ expires_at }) => expires_at === null || expires_at > scope.now);
  const reasons = new Map(inForce.map(({ channel, token_hash, reason }) => [`${channel} ${token_hash}`, reason]));
  return ({ channel, token_hash }) => reasons.get(`${channel} ${token_hash}`);
}
