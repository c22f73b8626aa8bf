import { createECDH, generateKeyPairSync } from 'node:crypto';
import forge from 'node-forge';
import { expect, test } from 'vitest';
import { DAY } from '../src/core/time.ts';
import { testServer } from './support.ts';

const pem = ({ privateKey }) => privateKey.export({ type: 'pkcs8', format: 'pem' });
const p8 = pem(generateKeyPairSync('ec', { namedCurve: 'P-256' }));
const rsa = pem(generateKeyPairSync('rsa', { modulusLength: 1024 }));

function appleCertificate(password) {
  const key = forge.pki.privateKeyFromPem(rsa);
  const certificate = forge.pki.createCertificate();
  certificate.publicKey = forge.pki.setRsaPublicKey(key.n, key.e);
  certificate.validity.notAfter = new Date(Date.now() + DAY);
  certificate.setSubject([
    { type: '0.9.2342.19200300.100.1.1', value: 'com.example.shop' },
    { name: 'commonName', value: 'Push Services' },
  ]);
  certificate.setExtensions([{ id: '1.2.840.113635.100.6.3.1', value: '\x05\x00' }]);
  certificate.sign(key);
  const file = forge.pkcs12.toPkcs12Asn1(key, certificate, password, { algorithm: '3des', count: 1 });
  return btoa(forge.asn1.toDer(file).getBytes());
}

async function channel(name) {
  const server = await testServer();
  const path = { channel: name };
  return {
    server,
    put: (body) => server.call('channels.upsert', { path, body }),
    refused: async (body) => (await server.refusal('channels.upsert', { path, body })).details.issues[0].path,
    validate: () => server.call('channels.validate', { path }),
  };
}

test('a secret is kept through updates, never shown or stored in the clear, and dropped with its provider', async () => {
  const { server, put, refused, validate } = await channel('email');
  expect(await validate()).toMatchObject({ ok: false, code: 'unconfigured' });
  const resend = { provider: 'resend', from_address: 'orders@example.com' };
  expect(await put(resend)).toMatchObject({
    status: 'invalid',
    has_secret: false,
    last_error: 'resend needs api_key.',
  });
  await put({ ...resend, api_key: 're_verysecret', webhook_secret: `whsec_${'a'.repeat(16)}` });
  expect(await put({ ...resend, from_name: 'Shop' })).toMatchObject({
    status: 'active',
    has_secret: true,
    has_hook: true,
  });
  expect(await validate()).toMatchObject({ ok: true, message: expect.stringContaining('offline') });
  const { data } = await server.call('channels.list');
  expect(data.map(({ provider }) => provider)).toEqual([null, null, null, 'resend', null]);
  const rows = await server.services.db.selectFrom('channels').selectAll().execute();
  expect(JSON.stringify([data, rows])).not.toMatch(/verysecret|whsec_/);
  expect(() => server.services.vault.decrypt('another row', rows[0].secrets)).toThrow();
  expect(await refused({ provider: 'apns' })).toBe('provider');
  await put({ provider: 'mock' });
  expect((await put(resend)).has_secret).toBe(false);
});

test('APNs takes a signing key or a certificate, which expires', async () => {
  const { server, put, refused, validate } = await channel('ios_push');
  const ids = { provider: 'apns', key_id: 'A'.repeat(10), team_id: 'B'.repeat(10), bundle_id: 'com.example' };
  expect((await put({ ...ids, p8 })).last_error).toBe('apns needs environment.');
  expect(await refused({ ...ids, p8: rsa })).toBe('p8');
  expect(await put({ ...ids, environment: 'production' })).toMatchObject({
    status: 'active',
    config: { auth_type: 'token' },
  });
  const p12 = appleCertificate('pw');
  expect(await refused({ provider: 'apns', p12, p12_password: 'wrong' })).toBe('p12');
  await put({ provider: 'apns', p12, p12_password: 'pw', environment: 'production' });
  expect((await validate()).code).toBe('wrong_environment');
  expect(await put({ provider: 'apns' })).toMatchObject({
    status: 'active',
    config: { auth_type: 'certificate', bundle_id: 'com.example.shop', certificate_environment: 'sandbox' },
  });
  await server.clock.advance(2 * DAY);
  expect(await validate()).toMatchObject({ ok: false, code: 'certificate_expired', channel: { status: 'invalid' } });
});

test('FCM takes the service account as text or as fields', async () => {
  const { put, refused } = await channel('android_push');
  const config = { project_id: 'shop', client_email: 'push@example.com' };
  const account = { ...config, private_key: rsa };
  for (const service_account of [account, `\uFEFF${JSON.stringify({ ...account, client_id: '1' })}`])
    expect((await put({ provider: 'fcm', service_account })).config).toEqual(config);
  for (const service_account of ['null', '{oops', JSON.stringify(config), { ...config, private_key: p8 }])
    expect(await refused({ provider: 'fcm', service_account })).toBe('service_account');
});

test('web push makes its key pair once, and takes only a pair that matches', async () => {
  const { put, refused } = await channel('web_push');
  const base = { provider: 'webpush', subject: 'mailto:ops@example.com' };
  const { config } = await put(base);
  expect(Buffer.from(config.vapid_public_key, 'base64url')).toHaveLength(65);
  expect((await put(base)).config).toEqual(config);
  const pair = createECDH('prime256v1');
  const vapid_public_key = pair.generateKeys('base64url');
  expect(await refused({ ...base, vapid_public_key })).toBe('vapid_public_key');
  const own = await put({ ...base, vapid_public_key, vapid_private_key: pair.getPrivateKey('base64url') });
  expect(own.config.vapid_public_key).toBe(vapid_public_key);
});
