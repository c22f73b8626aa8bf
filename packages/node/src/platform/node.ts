// What differs between runtimes. The build for the others puts web.ts in place of this file.
import type { Dispatcher as UndiciDispatcher } from 'undici';
import type { Dispatcher } from '../options.ts';
import type { Transport } from '../transport/transport.ts';
import { UndiciTransport } from '../transport/undici.ts';

export const readEnv = (name: string): string | undefined => process.env[name];

export function defaultTransport(origin: string, connections: number, dispatcher: Dispatcher | undefined): Transport {
  return new UndiciTransport(origin, connections, dispatcher as UndiciDispatcher | undefined);
}

/** The lowercase hex HMAC-SHA256 of the parts, one after another. */
export function hmacSha256(secret: string, ...parts: (string | Uint8Array)[]): string {
  // Not an import, which every start would pay for.
  const hmac = process.getBuiltinModule('node:crypto').createHmac('sha256', secret);
  for (const part of parts) hmac.update(part);
  return hmac.digest('hex');
}
