// Proofs that your backend gives to a device, so that it can sign in as one of your users.
import type { KeyObject } from 'node:crypto';
import { InvalidArgumentError } from './errors.ts';
import { hmacSha256 } from './platform/node.ts';

const LONGEST_LIFETIME_SECONDS = 86_400;

export interface IdentityTokenOptions {
  /** The P-256 private key as PEM text, or as a `KeyObject`, which is faster. */
  privateKey: string | Uint8Array | { readonly type: string };
  /** The `kid` of the identity key that holds the public half. */
  kid: string;
  appId: string;
  externalId: string;
  /** The default is 3,600, and the most is 86,400. */
  expiresInSeconds?: number | undefined;
  /** In milliseconds, as `Date.now()` gives it. */
  now?: number | undefined;
}

function requireText(values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) {
    if (typeof value !== 'string' || !value)
      throw new InvalidArgumentError(`${name} must be a string that is not empty.`);
  }
}

/** The `identity_hash` of a user, for an app whose verification mode allows HMAC. */
export function identityHash(sdkSecret: string, externalId: string): string {
  requireText({ sdkSecret, externalId });
  return hmacSha256(sdkSecret, externalId);
}

function readKey(crypto: typeof import('node:crypto'), given: IdentityTokenOptions['privateKey']): KeyObject {
  let cause: unknown;
  try {
    // A PEM in an environment variable often has its line breaks spelt as \n.
    const source = typeof given === 'string' ? given.replaceAll('\\n', '\n') : (given as Buffer);
    const key = given instanceof crypto.KeyObject ? given : crypto.createPrivateKey(source);
    if (key.type === 'private' && key.export({ format: 'jwk' }).crv === 'P-256') return key;
  } catch (error) {
    cause = error;
  }
  throw new InvalidArgumentError('privateKey must be a P-256 private key, as PEM or a KeyObject.', { cause });
}

/** An ES256 token for a user, for an app whose verification mode allows JWT. */
export function createIdentityToken(options: IdentityTokenOptions): string {
  const { kid, appId, externalId, expiresInSeconds = 3600, now = Date.now() } = options;
  requireText({ kid, appId, externalId });
  if (!(Number.isInteger(expiresInSeconds) && expiresInSeconds >= 1 && expiresInSeconds <= LONGEST_LIFETIME_SECONDS)) {
    throw new InvalidArgumentError(`expiresInSeconds must be a whole number from 1 to ${LONGEST_LIFETIME_SECONDS}.`);
  }
  const crypto = globalThis.process?.getBuiltinModule?.('node:crypto');
  if (!crypto) throw new InvalidArgumentError('Identity tokens need node:crypto. On Workers, turn on nodejs_compat.');

  const key = readKey(crypto, options.privateKey);
  const iat = Math.floor(now / 1000);
  const signed = [
    { alg: 'ES256', typ: 'JWT', kid },
    { sub: externalId, aud: appId, iat, exp: iat + expiresInSeconds },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  const signature = crypto.sign('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' });
  return `${signed}.${signature.toString('base64url')}`;
}
