// Ownership proof: evidence that a request comes from whoever holds a subscription.
import type { Model } from '../../core/contract.ts';
import { forbidden } from '../../core/errors.ts';
import { sameSecret } from '../../core/signing.ts';
import { find } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import type { Ownership } from '../subscriptions/owner.ts';
import { type ClientContext, provesIdentity } from './identity.ts';

type Proof = Model<'ClientProof'>;

/** Anyone may know an email address or a phone number, and so its digest. */
export const isGuessable = ({ channel }: Pick<Row<'subscriptions'>, 'channel'>): boolean =>
  channel === 'email' || channel === 'sms';

export const ownerOf = async (
  context: ClientContext,
  { user_id }: Row<'subscriptions'>,
): Promise<Row<'users'> | undefined> => (user_id === null ? undefined : find(context, 'users', user_id));

/** The subscription, once the request proves that it is the caller's, with its user if it has one. */
export async function provenSubscription(
  context: ClientContext,
  id: string,
  { token_hash, identity_hash }: Proof,
): Promise<{ subscription: Row<'subscriptions'>; user: Row<'users'> | undefined }> {
  const subscription = await find(context, 'subscriptions', id);
  const user = await ownerOf(context, subscription);
  const externalId = user?.external_id ?? null;
  if (externalId !== null && (await provesIdentity(context, externalId, identity_hash))) return { subscription, user };
  if (externalId !== null && isGuessable(subscription)) {
    throw forbidden(
      "An identified user's email or SMS subscription needs that user's identity_hash or identity token.",
    );
  }
  if (token_hash && sameSecret(token_hash.toLowerCase(), subscription.token_hash)) return { subscription, user };
  throw forbidden("This needs the subscription's token_hash, or a proof of its user's identity.");
}

/** Like `provenSubscription`, for an operation on the user. An address that was sent to directly has none. */
export async function provenOwner(context: ClientContext, id: string, proof: Proof): Promise<Ownership> {
  const { subscription, user } = await provenSubscription(context, id, proof);
  if (!user) throw forbidden('The subscription has no user. Register it first.');
  return { subscription, user };
}

/**
 * Joining or merging an anonymous user gives access to all that they become later. A guessable digest is therefore
 * enough only when the user has no device, whose token would be a real secret.
 */
export async function requireStrongProof(
  context: ClientContext,
  subscription: Row<'subscriptions'>,
  user?: Row<'users'>,
): Promise<void> {
  if (!user || user.external_id !== null || !isGuessable(subscription)) return;
  const held = await context.db.selectFrom('subscriptions').select('channel').where('user_id', '=', user.id).execute();
  if (!held.every(isGuessable)) throw forbidden("Use the proof of one of the user's push subscriptions for this.");
}
