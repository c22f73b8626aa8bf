import type { Model } from '../../core/contract.ts';
import { sha256 } from '../../core/ids.ts';
import type { Scope } from '../../core/scope.ts';
import { create, select, update } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { canonicalToken } from '../subscriptions/tokens.ts';

function mask(address: string): string {
  const at = address.indexOf('@');
  if (at < 0) return `${address.slice(0, 3)}***${address.slice(-2)}`;
  const [first] = address;
  return `${first}***${address.slice(at)}`;
}

/** Lists an address, or replaces its entry. */
export async function suppress(
  scope: Scope,
  { channel, value, reason = 'manual', expires_at, note }: Model<'SuppressionInput'>,
  source: string,
): Promise<Row<'suppressions'>> {
  const address = canonicalToken(channel, value, 'value');
  const token_hash = sha256(address);
  const fields = { reason, source, detail: note === undefined ? {} : { note }, expires_at: expires_at ?? null };
  const known = await select(scope, 'suppressions').where('token_hash', '=', token_hash).forUpdate().executeTakeFirst();
  if (known) return update(scope, 'suppressions', known, fields);
  return create(scope, 'suppressions', 'sup', { ...fields, channel, token_hash, value_masked: mask(address) });
}
