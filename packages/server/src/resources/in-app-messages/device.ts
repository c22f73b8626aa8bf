import { forbidden } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { sameSecret } from '../../core/signing.ts';
import { find, select } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';

/** The subscription of a caller who knows its token. */
export async function provenDevice(
  scope: Scope,
  { subscription_id, token_hash = '' }: { subscription_id: string; token_hash?: string },
): Promise<Row<'subscriptions'>> {
  const subscription = await find(scope, 'subscriptions', subscription_id);
  const { channel, user_id } = subscription;
  if (!sameSecret(token_hash.toLowerCase(), subscription.token_hash))
    throw forbidden("token_hash is not the SHA-256 of this subscription's token.");
  if ((channel === 'email' || channel === 'sms') && user_id !== null) {
    const owner = await select(scope, 'users').where('id', '=', user_id).executeTakeFirst();
    if (owner?.external_id) throw forbidden('An address is no secret, so it proves nothing for an identified user.');
  }
  return subscription;
}
