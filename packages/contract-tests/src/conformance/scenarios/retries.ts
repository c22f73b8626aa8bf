import { atMost, same } from '../matchers.ts';
import type { ErrorKind } from '../protocol.ts';
import { call, failure, ok, type Scenario, send, unavailable } from '../scenario.ts';
import type { Reply } from '../scripted-server.ts';

const timeoutMs = 1500;

/** Attempts after which the server may or may not have acted. */
const unknownOutcomes: [name: string, reply: Reply, kind: ErrorKind][] = [
  ['5xx', unavailable, 'server'],
  ['timeout', { fault: 'stall' }, 'timeout'],
  ['lost-connection', { fault: 'drop' }, 'network'],
  ['cut-body', { fault: 'truncate' }, 'network'],
];

const retried = (id: string, operation: string, reply: Reply): Scenario => ({
  id: `retries/${id}`,
  replies: [reply, ok],
  steps: [call(operation)],
  requests: 2,
});

export const retries: Scenario[] = [
  ...unknownOutcomes.flatMap(([name, reply, kind]): Scenario[] => [
    {
      id: `retries/${name}-is-retried-with-a-key`,
      client: { timeoutMs },
      replies: [reply, ok],
      steps: [send()],
      requests: [1, 2].map(() => ({ headers: { 'idempotency-key': same('key') }, text: same('body') })),
    },
    {
      // The first call leaves an open connection, on which some HTTP libraries resend by themselves.
      id: `retries/${name}-is-final-for-an-unsafe-write`,
      replies: [ok, reply, ok],
      steps: [call('users.list'), call('campaigns.create', { options: { timeoutMs }, error: { kind } })],
      requests: 2,
    },
  ]),
  retried('get-is-safe', 'users.list', { fault: 'drop' }),
  retried('put-is-safe', 'preferences.setUser', unavailable),
  retried('delete-is-safe', 'segments.delete', unavailable),
  retried('marked-post-is-safe', 'notifications.estimate', unavailable),
  retried('429-even-for-an-unsafe-write', 'campaigns.create', failure('HS_RATE_LIMITED')),
  retried('html-429-from-the-edge', 'campaigns.create', { status: 429, html: '<h1>Slow down</h1>' }),
  retried('in-progress', 'notifications.create', failure('HS_IDEMPOTENCY_IN_PROGRESS')),
  {
    id: 'retries/patch-is-unsafe',
    replies: [unavailable, ok],
    steps: [call('users.update', { error: { kind: 'server' } })],
    requests: 1,
  },
  {
    id: 'retries/a-key-does-not-make-other-writes-safe',
    replies: [unavailable, ok],
    steps: [call('campaigns.create', { options: { idempotencyKey: 'sale-1' }, error: { kind: 'server' } })],
    requests: 1,
  },
  {
    id: 'retries/three-by-default',
    replies: [unavailable],
    steps: [send({ error: { kind: 'server', status: 503 } })],
    requests: 4,
  },
  {
    id: 'retries/spent-quota-is-final',
    replies: [failure('HS_QUOTA_EXCEEDED'), ok],
    steps: [send({ error: { kind: 'quota_exceeded', status: 429 } })],
    requests: 1,
  },
  {
    id: 'retries/in-progress-says-to-resume',
    client: { maxRetries: 1 },
    replies: [failure('HS_IDEMPOTENCY_IN_PROGRESS')],
    steps: [send({ error: { kind: 'idempotency_in_progress', message: /same.*key/i, idempotencyKey: same('key') } })],
    requests: [1, 2].map(() => ({ headers: { 'idempotency-key': same('key') } })),
  },
  {
    id: 'retries/redirect-is-not-followed',
    replies: [{ status: 307, headers: { location: '/v1/elsewhere' }, html: 'Moved' }, ok],
    steps: [call('users.list', { error: { kind: 'api', status: 307 } })],
    requests: 1,
  },
  {
    id: 'retries/refused-connection-even-for-an-unsafe-write',
    steps: [
      { do: 'stopListening' },
      call('campaigns.create', { options: { maxRetries: 0 }, error: { kind: 'network' } }),
      { do: 'listenAgain', afterMs: 300 },
      call('campaigns.create', { options: { maxRetries: 8 } }),
    ],
    requests: 1,
  },
  {
    id: 'retries/the-http-library-never-resends',
    client: { maxRetries: 0 },
    replies: [ok, { fault: 'drop' }, ok],
    steps: [send(), send({ error: { kind: 'network' } })],
    requests: 2,
  },
  {
    id: 'retries/idle-connection-closed-by-the-server',
    replies: [{ fault: 'close_when_idle' }, ok],
    steps: [call('campaigns.create'), { do: 'pause', ms: 700 }, call('campaigns.create')],
    requests: 2,
  },
  {
    id: 'retries/timeout-covers-a-trickling-body',
    client: { timeoutMs: 1000, maxRetries: 0 },
    replies: [{ fault: 'trickle' }],
    steps: [call('users.list', { error: { kind: 'timeout' }, ms: atMost(6000) })],
    requests: 1,
  },
];
