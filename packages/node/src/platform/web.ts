// node.ts for runtimes that have only the web's APIs.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { InvalidArgumentError } from '../errors.ts';
import { FetchTransport } from '../transport/fetch.ts';
import type * as node from './node.ts';

export const readEnv: typeof node.readEnv = (name) => {
  try {
    return globalThis.process?.env[name];
  } catch {
    // Deno throws without --allow-env.
    return undefined;
  }
};

export const defaultTransport: typeof node.defaultTransport = (origin, _connections, dispatcher) => {
  if (dispatcher) throw new InvalidArgumentError('dispatcher works only on Node.js. Pass fetch instead.');
  return new FetchTransport(origin, (url, init) => fetch(url, init));
};

// Web Crypto would make verification asynchronous here alone.
export const hmacSha256: typeof node.hmacSha256 = (secret, ...parts) => {
  const digest = hmac.create(sha256, utf8ToBytes(secret));
  for (const part of parts) digest.update(typeof part === 'string' ? utf8ToBytes(part) : part);
  return bytesToHex(digest.digest());
};
