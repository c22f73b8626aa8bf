import type { Model } from '../../core/contract.ts';
import { forbidden } from '../../core/errors.ts';
import { update } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { tryFindByToken } from '../subscriptions/change.ts';
import { setOwner } from '../subscriptions/owner.ts';
import { canonicalToken } from '../subscriptions/tokens.ts';
import { upsertSubscription } from '../subscriptions/upsert.ts';
import { tryFindUser } from '../users/lookup.ts';
import { patchUser } from '../users/patch.ts';
import { createUser } from '../users/upsert.ts';
import { announceUser } from '../users/views.ts';
import { type ClientContext, requireIdentity } from './identity.ts';
import { isGuessable, ownerOf, provenOwner, requireStrongProof } from './proof.ts';

type Input = Model<'ClientRegistrationInput'>;

/** The existing user that a registration names, once it has proved its right to join them. */
async function namedUser(context: ClientContext, named: NonNullable<Input['user']>): Promise<Row<'users'> | undefined> {
  if (named.external_id !== undefined) {
    await requireIdentity(context, named.external_id, named.identity_hash);
    return tryFindUser(context, { label: 'external_id', value: named.external_id });
  }
  if (named.subscription_id === undefined) return undefined;
  const { subscription, user } = await provenOwner(context, named.subscription_id, named);
  await requireStrongProof(context, subscription, user);
  return user;
}

export async function register(context: ClientContext, input: Input): Promise<Model<'ClientRegistration'>> {
  const { channel, token, device, test_device, user: named = {} } = input;
  const { external_id, identity_hash, tags, properties } = named;
  const known = await tryFindByToken(context, channel, canonicalToken(channel, token));
  const owner = known && (await ownerOf(context, known));
  let user = await namedUser(context, named);

  if (known && owner && owner.id !== user?.id) {
    if (owner.external_id !== null && isGuessable(known)) {
      throw forbidden('Only its user, with proof of their identity, can register this address again.');
    }
    if (external_id !== undefined && !isGuessable(known)) ({ user } = await setOwner(context, known, external_id));
    else if (!user && external_id === undefined) {
      await requireStrongProof(context, known, owner);
      user = owner;
    }
  }

  const isNew = !user;
  if (!user) user = await createUser(context, { external_id: external_id ?? null, tags, properties });
  else if (tags || properties) {
    await requireIdentity(context, user.external_id, identity_hash);
    user = await patchUser(context, user, { tags, properties }, 'sdk');
  }
  const joined = await upsertSubscription(context, user, { channel, token, device, status: 'subscribed' });
  const { id, status } = await update(context, 'subscriptions', joined, { test_device, last_active_at: context.now });
  if (isNew) await announceUser(context, 'user.created', user);
  return { subscription_id: id, user_id: user.id, external_id: user.external_id, status, created: !known };
}
