import { createPublicKey, type JsonWebKey, type KeyObject } from 'node:crypto';
import type { Model } from '../../core/contract.ts';
import { conflict, invalid } from '../../core/errors.ts';
import { newSecret } from '../../core/ids.ts';
import { isP256, tidyPem } from '../../core/key-material.ts';
import type { Resource } from '../../core/resource.ts';
import { create, find, select, update } from '../../core/store.ts';

function publicJwkOf({ public_jwk: jwk, public_key_pem: pem }: Model<'IdentityKeyInput'>): Record<string, string> {
  if ((jwk === undefined) === (pem === undefined))
    throw invalid('public_jwk', 'or public_key_pem is required, but not both');
  const path = jwk ? 'public_jwk' : 'public_key_pem';
  if (jwk?.d !== undefined || pem?.includes('PRIVATE KEY'))
    throw invalid(path, 'is a private key; send only its public half');
  let key: KeyObject;
  try {
    key = createPublicKey(jwk ? { key: jwk as JsonWebKey, format: 'jwk' } : tidyPem(pem ?? ''));
  } catch {
    throw invalid(path, 'cannot be read as a public key');
  }
  if (!isP256(key)) throw invalid(path, 'must be a P-256 key');
  return key.export({ format: 'jwk' }) as Record<string, string>;
}

export const identityKeys: Resource = {
  handlers: {
    'identityKeys.list': async (context) => ({ data: await select(context, 'identity_keys').orderBy('id').execute() }),

    'identityKeys.create': async (context) => {
      const { body } = context;
      const public_jwk = publicJwkOf(body);
      const kid = body.kid ?? newSecret().slice(0, 16);
      if (await select(context, 'identity_keys').where('kid', '=', kid).executeTakeFirst())
        throw conflict(`The app has, or once had, an identity key with the kid "${kid}".`);
      return create(context, 'identity_keys', 'idk', { kid, alg: 'ES256', public_jwk, label: body.label });
    },

    'identityKeys.revoke': async (context) => {
      const key = await find(context, 'identity_keys', context.path.key_id);
      return update(context, 'identity_keys', key, { revoked_at: key.revoked_at ?? context.now });
    },
  },
};
