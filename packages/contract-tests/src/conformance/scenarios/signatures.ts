import { createHmac, generateKeyPairSync, verify } from 'node:crypto';
import { Matcher } from '../matchers.ts';
import type { Command } from '../protocol.ts';
import { appId, type Expectation, type Scenario, type Step } from '../scenario.ts';

const secret = 'whsec_c2VjcmV0';
const now = 1_800_000_000;
const event = {
  id: 'evt_1',
  type: 'something.new',
  created_at: '2027-01-15T08:00:00.000Z',
  app_id: appId,
  data: { text: 'Siparişiniz 🎉' },
};
// Spaced as no serialiser would, so only the raw bytes verify.
const payload = ` ${JSON.stringify(event, null, 3)}\n`;

const hmac = (key: string, text: string): string => createHmac('sha256', key).update(text).digest('hex');
const signature = (text = payload, t = now, key = secret): string => `v1=${hmac(key, `${t}.${text}`)}`;

type Changes = Partial<Extract<Command, { do: 'webhook' }>> & Expectation;

const webhook = (changes: Changes, text = payload, t = now): Step => ({
  do: 'webhook',
  payloadBase64: Buffer.from(text).toString('base64'),
  header: `t=${t},${signature(text, t)}`,
  secrets: [secret],
  now,
  ...changes,
});
const accepted = { value: [event] };
const refused = (reason: string): Expectation => ({ error: { kind: 'webhook', reason } });

const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const wrongCurve = generateKeyPairSync('ec', { namedCurve: 'P-384' }).privateKey;

const validToken = (seconds: number): Matcher =>
  new Matcher(`an ES256 token that lasts ${seconds} s`, (token) => {
    const [head = '', body = '', tail = ''] = String(token).split('.');
    const [header, claims] = [head, body].map((part) => JSON.parse(Buffer.from(part, 'base64url').toString()));
    const key = { key: publicKey, dsaEncoding: 'ieee-p1363' } as const;
    return (
      /^[\w-]+\.[\w-]+\.[\w-]{86}$/.test(String(token)) &&
      verify('sha256', Buffer.from(`${head}.${body}`), key, Buffer.from(tail, 'base64url')) &&
      [header.alg, header.typ, header.kid, claims.sub, claims.aud].join() ===
        `ES256,JWT,key-1,kullanıcı "1",${appId}` &&
      Number.isInteger(claims.iat) &&
      Math.abs(claims.iat - Date.now() / 1000) < 60 &&
      claims.exp - claims.iat === seconds
    );
  });

const token = (changes: { expiresIn?: number; privateKeyPem?: string } & Expectation): Step => ({
  do: 'identityToken',
  privateKeyPem: String(privateKey.export({ type: 'pkcs8', format: 'pem' })),
  kid: 'key-1',
  appId,
  externalId: 'kullanıcı "1"',
  ...changes,
});
const badArgument = { error: { kind: 'argument' } } as const;

export const signatures: Scenario[] = [
  {
    id: 'webhooks/raw-bytes-verify-alone-or-in-a-batch',
    steps: [webhook(accepted), webhook({ value: [event, event] }, JSON.stringify({ events: [event, event] }))],
  },
  {
    id: 'webhooks/rotation',
    steps: [
      webhook({ ...accepted, header: `t=${now}, ${signature(payload, now, 'whsec_new')}, v0=x, junk, ${signature()}` }),
      webhook({ ...accepted, secrets: ['whsec_new', secret] }),
    ],
  },
  {
    id: 'webhooks/tolerance',
    steps: [
      webhook(accepted, payload, now - 300),
      webhook(refused('timestamp_out_of_tolerance'), payload, now - 301),
      webhook(refused('timestamp_out_of_tolerance'), payload, now + 301),
      webhook({ ...accepted, toleranceSeconds: 1000 }, payload, now - 900),
    ],
  },
  {
    id: 'webhooks/refusals-name-their-reason',
    steps: [
      webhook({ ...refused('missing_header'), header: '' }),
      webhook({ ...refused('malformed_header'), header: `t=soon,${signature()}` }),
      webhook({ ...refused('malformed_header'), header: `t=${now}` }),
      webhook({ ...refused('signature_mismatch'), secrets: ['whsec_other'] }),
      webhook({ ...refused('signature_mismatch'), header: `t=${now},${signature(payload.trim())}` }),
      webhook(refused('malformed_body'), 'not JSON'),
      webhook(refused('malformed_body'), '42'),
    ],
  },
  {
    id: 'webhooks/empty-secret-verifies-nothing',
    steps: [
      webhook({
        secrets: [''],
        header: `t=${now},${signature(payload, now, '')}`,
        error: { kind: /argument|webhook/ },
      }),
    ],
  },
  {
    id: 'identity/hash',
    steps: [{ do: 'identityHash', secret: 'sdk_ş', externalId: 'kullanıcı_1', value: hmac('sdk_ş', 'kullanıcı_1') }],
  },
  {
    id: 'identity/token',
    steps: [
      token({ value: validToken(3600) }),
      // About one signature in 128 has a short r or s, which must be padded.
      ...Array.from({ length: 300 }, () => token({ expiresIn: 86_400, value: validToken(86_400) })),
    ],
  },
  {
    id: 'identity/token-from-an-openssl-ec-key',
    steps: [
      token({ privateKeyPem: String(privateKey.export({ type: 'sec1', format: 'pem' })), value: validToken(3600) }),
    ],
  },
  {
    id: 'identity/token-refuses-bad-input',
    steps: [
      token({ ...badArgument, expiresIn: 86_401 }),
      token({ ...badArgument, expiresIn: -1 }),
      token({ ...badArgument, privateKeyPem: 'not a key' }),
      token({ ...badArgument, privateKeyPem: String(wrongCurve.export({ type: 'pkcs8', format: 'pem' })) }),
    ],
  },
];
