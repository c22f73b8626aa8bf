import { createHmac, generateKeyPairSync, verify } from 'node:crypto';
import { constructWebhookEvents, Pushizo, verifyWebhookSignature } from '@pushizo/node';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as node from '../src/platform/node.ts';
import * as web from '../src/platform/web.ts';

describe('webhooks', () => {
  const event = { id: 'whe_1', type: 'message.completed', data: { text: 'Siparişiniz 🎉' } };
  const t = 1_800_000_000;
  const sign = (body: string, secret = 'whsec_a') => createHmac('sha256', secret).update(`${t}.${body}`).digest('hex');
  const signed = (payload: string) => ({
    payload,
    header: `t=${t},v1=${sign(payload)}`,
    secret: 'whsec_a',
    now: t * 1000,
  });
  const good = signed(JSON.stringify(event));

  test.each([
    {},
    { payload: Buffer.from(good.payload) },
    { payload: new TextEncoder().encode(good.payload).buffer },
    { header: ` v0=x, t=${t} ,v1=${sign(good.payload, 'whsec_old')},junk, v1=${sign(good.payload)}` },
    { secret: ['whsec_old', 'whsec_a'] },
    { now: (t + 300) * 1000 },
    { now: (t + 900) * 1000, toleranceSeconds: 900 },
  ])('case %# verifies', (change) => {
    expect(verifyWebhookSignature({ ...good, ...change })).toEqual({ ok: true, timestamp: t });
    expect(constructWebhookEvents({ ...good, ...change })).toEqual([event]);
  });

  test.each([
    ['missing_header', { header: undefined }],
    ['malformed_header', { header: `t=${t},v1=abc` }],
    ['malformed_header', { header: `v1=${sign(good.payload)}` }],
    ['timestamp_out_of_tolerance', { now: (t + 301) * 1000 }],
    ['timestamp_out_of_tolerance', { now: (t - 301) * 1000 }],
    ['timestamp_out_of_tolerance', { toleranceSeconds: Number.NaN }],
    ['signature_mismatch', { payload: `${good.payload} ` }],
    ['signature_mismatch', { secret: 'whsec_b' }],
    ['signature_mismatch', { header: `t=${t + 1},v1=${sign(good.payload)}` }],
    ['malformed_body', signed('null')],
    ['malformed_body', signed('{"events":[{}]}')],
  ])('%s (case %#) is refused', (reason, change) => {
    expect(() => constructWebhookEvents({ ...good, ...change })).toThrow(expect.objectContaining({ reason }));
  });

  test('a batch gives its events', () => {
    expect(constructWebhookEvents(signed(JSON.stringify({ events: [event, event] })))).toEqual([event, event]);
  });

  test("an empty secret and parsed JSON are the caller's mistakes, and say so", () => {
    expect(() => verifyWebhookSignature({ ...good, secret: '' })).toThrow('cannot be empty');
    expect(() => verifyWebhookSignature({ ...good, payload: event })).toThrow('raw body');
  });

  test('both platforms compute one HMAC', () => {
    const text = fc.string({ unit: 'binary' });
    fc.assert(
      fc.property(text, text, fc.uint8Array(), (...args) => web.hmacSha256(...args) === node.hmacSha256(...args)),
    );
  });
});

describe('identity', () => {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const pem = String(privateKey.export({ type: 'pkcs8', format: 'pem' }));
  const user = { kid: 'k1', appId: 'app_1', externalId: 'ayşe', now: 1_800_000_000_500 };

  test('the hash matches case 2 of RFC 4231', () => {
    expect(Pushizo.identityHash('Jefe', 'what do ya want for nothing?')).toBe(
      '5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843',
    );
  });

  test.each([pem, pem.replaceAll('\n', '\\n'), Buffer.from(pem), privateKey])('key form %# signs a token', (key) => {
    const [header, claims, signature] = Pushizo.identityToken({ ...user, privateKey: key }).split('.');
    expect([header, claims].map((part) => JSON.parse(String(Buffer.from(part, 'base64url'))))).toEqual([
      { alg: 'ES256', typ: 'JWT', kid: 'k1' },
      { sub: 'ayşe', aud: 'app_1', iat: 1_800_000_000, exp: 1_800_003_600 },
    ]);
    const verifier = { key: publicKey, dsaEncoding: 'ieee-p1363' } as const;
    expect(verify('sha256', Buffer.from(`${header}.${claims}`), verifier, Buffer.from(signature, 'base64url'))).toBe(
      true,
    );
  });

  test.each([
    ['P-256', { privateKey: publicKey }],
    ['P-256', { privateKey: 'not a key' }],
    ['P-256', { privateKey: generateKeyPairSync('ec', { namedCurve: 'P-384' }).privateKey }],
    ['expiresInSeconds', { expiresInSeconds: 86_401 }],
    ['externalId', { externalId: '' }],
  ])('a bad token request names %s', (cause, change) => {
    expect(() => Pushizo.identityToken({ ...user, privateKey, ...change })).toThrow(cause);
  });
});
