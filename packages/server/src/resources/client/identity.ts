// Identity verification: proof that a request speaks for the user with an external id.
import { createPublicKey } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { forbidden } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { hmac, sameSecret } from '../../core/signing.ts';
import { select } from '../../core/store.ts';
import { DAY, SECOND } from '../../core/time.ts';
import { bearerToken } from '../../http/admission.ts';

export type ClientContext = Scope & { request: FastifyRequest };

const MAX_TOKEN_LIFE_SECONDS = DAY / SECOND;
/** How far the clock of the server that signs tokens may run ahead. */
const SKEW_SECONDS = 60;

// Kept for the request, since each event of a batch asks again.
const subjects = new WeakMap<FastifyRequest, Promise<string | undefined>>();

/** The external id that the request's ES256 token vouches for. It verifies synchronously, as it runs in transactions. */
async function tokenSubject(context: ClientContext): Promise<string | undefined> {
  const token = bearerToken(context.request);
  if (!token) return undefined;
  const { createVerifier, createDecoder } = await import('fast-jwt');
  const keys = await select(context, 'identity_keys').where('revoked_at', 'is', null).execute();
  const now = Date.parse(context.now);
  try {
    const { header } = createDecoder({ complete: true })(token);
    const jwk = keys.find(({ kid }) => kid === header.kid)?.public_jwk;
    if (!jwk) return undefined;
    const { sub, iat, exp } = createVerifier({
      key: createPublicKey({ key: jwk, format: 'jwk' }).export({ type: 'spki', format: 'pem' }),
      algorithms: ['ES256'],
      allowedAud: context.app.id,
      requiredClaims: ['sub', 'aud', 'iat', 'exp'],
      clockTimestamp: now,
    })(token);
    return exp - iat <= MAX_TOKEN_LIFE_SECONDS && iat <= now / SECOND + SKEW_SECONDS ? sub : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the request carries a proof of this identity, of a kind that the app accepts. */
export async function provesIdentity(context: ClientContext, externalId: string, hash?: string): Promise<boolean> {
  const { identity_verification_mode: mode, sdk_secret } = context.app;
  if (mode !== 'jwt' && hash && sameSecret(hash.toLowerCase(), hmac(sdk_secret, externalId))) return true;
  if (mode === 'hmac') return false;
  if (!subjects.has(context.request)) subjects.set(context.request, tokenSubject(context));
  return (await subjects.get(context.request)) === externalId;
}

/** Anonymous users need no proof, and nobody does while the app has verification off. */
export async function requireIdentity(context: ClientContext, externalId: string | null, hash?: string): Promise<void> {
  if (externalId === null || context.app.settings.identityVerificationRequired === false) return;
  if (await provesIdentity(context, externalId, hash)) return;
  const wanted = { hmac: 'identity_hash', jwt: 'identity token', both: 'identity_hash or identity token' };
  throw forbidden(`This needs a valid ${wanted[context.app.identity_verification_mode]} for the user.`);
}
