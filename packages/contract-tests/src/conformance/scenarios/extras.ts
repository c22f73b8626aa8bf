import { absent, exactly } from '../matchers.ts';
import { call, failure, ok, type Scenario, type Step, send, unavailable } from '../scenario.ts';

const file = `external_id,email\r\n${'kullanıcı_1,a@example.com\r\n'.repeat(8000)}`;
const upload = { type: 'csv_users', file };
const report = 'date,sent\n2027-01-04,"1,200 ş"\n';
const rateHeaders = { 'X-RateLimit-Limit': '2000', 'X-RateLimit-Remaining': '1999', 'X-RateLimit-Reset': '1' };
const request = (method: string, more: object): Step => ({
  do: 'request',
  method,
  path: '/v1/brand-new',
  query: {},
  options: {},
  ...more,
});

export const extras: Scenario[] = [
  {
    id: 'extras/raw-response',
    replies: [{ status: 202, headers: { ...rateHeaders, 'Idempotent-Replayed': 'true', 'X-Extra': 'e' } }, ok],
    steps: [
      send({
        mode: 'raw',
        value: {
          data: { id: /^msg_/ },
          status: 202,
          headers: { 'x-extra': 'e' },
          requestId: 'req_scripted',
          rateLimit: { limit: 2000, remaining: 1999, reset: 1 },
          replayed: true,
        },
      }),
      send({ mode: 'raw', value: { replayed: false, rateLimit: absent } }),
    ],
  },
  {
    id: 'extras/hooks',
    client: { hooks: true },
    replies: [unavailable, ok],
    steps: [send(), { do: 'hooks', value: { events: ['request', 'response', 'retry', 'request', 'response'] } }],
  },
  {
    id: 'extras/raw-request',
    replies: [unavailable, { json: { answer: 42 } }, unavailable],
    steps: [
      request('GET', { query: { a: 'b c' }, value: { answer: 42 } }),
      request('POST', { body: { n: 1 }, error: { kind: 'server' } }),
    ],
    requests: [
      {},
      { method: 'GET', path: '/v1/brand-new', query: exactly({ a: 'b c' }) },
      { method: 'POST', body: exactly({ n: 1 }) },
    ],
  },
  {
    id: 'extras/csv-report',
    replies: [{ csv: report }],
    steps: [call('analytics.messages', { mode: 'csv', query: { compare: true }, value: report })],
    requests: [{ query: exactly({ compare: 'true', format: 'csv' }) }],
  },
  {
    id: 'extras/import-from-a-stream-is-resent-whole',
    replies: [failure('HS_RATE_LIMITED'), ok],
    steps: [call('imports.create', { body: upload, stream: true })],
    requests: [1, 2].map(() => ({ body: exactly(upload), text: /name="?file"?; filename=/ })),
  },
];
