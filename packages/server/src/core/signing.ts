import { createHmac, timingSafeEqual } from 'node:crypto';

export const hmac = (secret: string, text: string): string => createHmac('sha256', secret).update(text).digest('hex');

/** Compares in constant time. */
export function sameSecret(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Packs a value into a URL-safe token that only `unseal`, with the same secret and purpose, accepts. */
export function seal(secret: string, purpose: string, value: unknown): string {
  const payload = Buffer.from(JSON.stringify(value)).toString('base64url');
  return `${payload}.${hmac(secret, `${purpose}\n${payload}`).slice(0, 32)}`;
}

export function unseal<T>(secret: string, purpose: string, token: string): T | undefined {
  const [payload = ''] = token.split('.');
  if (!sameSecret(token, `${payload}.${hmac(secret, `${purpose}\n${payload}`).slice(0, 32)}`)) return undefined;
  return JSON.parse(Buffer.from(payload, 'base64url').toString());
}
