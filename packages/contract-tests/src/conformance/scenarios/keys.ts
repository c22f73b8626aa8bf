import { absent, exactly, same, uuid } from '../matchers.ts';
import { call, notification, ok, type Scenario, send, unavailable } from '../scenario.ts';

const header = (key: unknown): { headers: object } => ({ headers: { 'idempotency-key': key } });
const twice = <T>(request: T): T[] => [request, request];

const keyInBody = (id: string, key: string): Scenario => ({
  id,
  replies: [unavailable, ok],
  steps: [send({ options: { idempotencyKey: key } })],
  requests: twice({ ...header(absent), body: { idempotency_key: key }, text: same('body') }),
});

export const keys: Scenario[] = [
  {
    id: 'keys/automatic-key-and-bytes-survive-a-retry',
    replies: [unavailable, ok],
    steps: [send()],
    requests: twice({ ...header(same('key', uuid)), text: same('body') }),
  },
  {
    id: 'keys/each-call-has-its-own',
    steps: [send(), call('users.upsert'), { do: 'burst', call: send(), times: 60, concurrency: 20, value: 60 }],
    totals: { keys: 62 },
  },
  {
    id: 'keys/callers-key-survives-a-retry',
    replies: [unavailable, ok],
    steps: [send({ options: { idempotencyKey: 'order-1001' } })],
    requests: twice({ ...header('order-1001'), text: same('body') }),
  },
  {
    id: 'keys/key-in-body-suppresses-the-header',
    replies: [unavailable, ok],
    steps: [send({ body: { ...notification, idempotency_key: 'order-1001' } })],
    requests: twice({ ...header(absent), body: { idempotency_key: 'order-1001' } }),
  },
  {
    id: 'keys/key-given-as-a-header-wins',
    replies: [unavailable, ok],
    steps: [send({ options: { headers: { 'idempotency-KEY': 'order-1001' } } })],
    requests: twice(header('order-1001')),
  },
  keyInBody('keys/non-ascii-key-travels-in-the-body', 'sipariş-1'),
  keyInBody('keys/key-with-a-line-break-travels-in-the-body', 'order\r\n1001'),
  keyInBody('keys/key-with-outer-spaces-travels-in-the-body', ' order-1001 '),
  {
    id: 'keys/two-keys-or-an-empty-one-are-refused',
    steps: [
      send({
        body: { ...notification, idempotency_key: 'a' },
        options: { idempotencyKey: 'b' },
        error: { kind: 'argument' },
      }),
      send({ options: { idempotencyKey: '' }, error: { kind: 'argument' } }),
    ],
    requests: 0,
  },
  {
    id: 'keys/none-on-other-operations',
    steps: [call('campaigns.create'), call('users.list')],
    requests: twice(header(absent)),
  },
  {
    id: 'keys/switched-off-means-no-retry',
    client: { autoIdempotencyKey: false },
    replies: [unavailable, ok],
    steps: [send({ error: { kind: 'server', idempotencyKey: absent } })],
    requests: [{ ...header(absent), body: exactly({ ...notification, app_id: 'app_default' }) }],
  },
  {
    id: 'keys/errors-expose-the-key',
    client: { maxRetries: 0 },
    replies: [unavailable, { fault: 'drop' }],
    steps: [
      send({ error: { kind: 'server', idempotencyKey: same('first') } }),
      send({ error: { kind: 'network', idempotencyKey: same('second') } }),
      send({
        body: { ...notification, idempotency_key: 'order-1001' },
        error: { kind: 'network', idempotencyKey: 'order-1001' },
      }),
    ],
    requests: [header(same('first')), header(same('second')), header(absent)],
  },
];
