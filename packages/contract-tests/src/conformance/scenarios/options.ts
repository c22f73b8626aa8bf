import { absent, atMost, exactly } from '../matchers.ts';
import { apiKey, appId, call, notification, ok, type Scenario, send, unavailable } from '../scenario.ts';

const threePlaces = (options: object): Scenario['steps'] => [
  call('users.list', { options }),
  call('notifications.list', { options }),
  send({ options }),
];
const appIdIs = (id: string): object[] => [
  { path: `/v1/apps/${id}/users` },
  { query: exactly({ app_id: id }) },
  { body: { app_id: id } },
];

export const options: Scenario[] = [
  {
    id: 'options/app-id-of-the-client-or-the-call',
    steps: [...threePlaces({ appId: 'app_other' }), ...threePlaces({})],
    requests: [...appIdIs('app_other'), ...appIdIs(appId)],
  },
  {
    id: 'options/app-id-in-the-body-wins-over-the-clients',
    steps: [send({ body: { ...notification, app_id: 'app_body' } })],
    requests: [{ body: { app_id: 'app_body' } }],
  },
  {
    id: 'options/app-id-does-not-filter-the-audit-log',
    steps: [call('organization.auditLogs')],
    requests: [{ query: exactly({}) }],
  },
  {
    id: 'options/no-app-id',
    client: { appId: undefined },
    steps: [call('users.list', { error: { kind: 'argument', message: /app.?id/i } }), send()],
    requests: [{ body: exactly(notification) }],
  },
  {
    id: 'options/no-api-key',
    steps: [{ do: 'client', options: { baseUrl: '{url}' }, error: { kind: 'argument', message: /PUSHIZO_API_KEY/ } }],
  },
  {
    id: 'options/from-the-environment',
    env: { PUSHIZO_API_KEY: apiKey, PUSHIZO_APP_ID: 'app_env', PUSHIZO_BASE_URL: '{url}/env' },
    client: { apiKey: undefined, appId: undefined, baseUrl: undefined },
    steps: [call('users.list'), { do: 'client', options: { appId, baseUrl: '{url}/given/' } }, call('users.list')],
    requests: [{ path: '/env/v1/apps/app_env/users' }, { path: `/given/v1/apps/${appId}/users` }],
  },
  {
    id: 'options/retries-per-call',
    client: { maxRetries: 1 },
    replies: [unavailable],
    steps: [{ maxRetries: 0 }, { maxRetries: 2 }, {}].map((options) => send({ options, error: { kind: 'server' } })),
    requests: 1 + 3 + 2,
  },
  {
    id: 'options/timeout-per-call',
    client: { timeoutMs: 500, maxRetries: 0 },
    replies: [{ delayMs: 900 }, { fault: 'stall' }],
    steps: [send({ options: { timeoutMs: 20_000 } }), send({ error: { kind: 'timeout' }, ms: atMost(5000) })],
  },
  {
    id: 'options/headers-per-call',
    steps: [
      send({ options: { headers: { 'X-Trace': 't1' } } }),
      send({ options: { headers: { 'X-Trace': 't1\r\nX-Other: 1' } }, error: { kind: 'argument' } }),
      send(),
    ],
    requests: [{ headers: { 'x-trace': 't1' } }, { headers: { 'x-trace': absent } }],
  },
  {
    id: 'options/own-http-client',
    client: { ownHttpClient: true },
    replies: [unavailable, ok],
    steps: [send()],
    requests: [1, 2].map(() => ({ headers: { 'x-own-client': 'yes' } })),
  },
  {
    id: 'options/connection-is-reused',
    steps: [{ do: 'burst', call: send(), times: 12, concurrency: 1, value: 12 }],
    totals: { sockets: atMost(2) },
  },
  {
    id: 'options/forked-child-opens-its-own-connection',
    only: { languages: ['python', 'ruby', 'php'], reason: 'its programs do not fork with a client open' },
    steps: [send(), { do: 'fork', call: send(), value: true }, send()],
    requests: [{ socket: 1 }, { socket: 2 }, { socket: 1 }],
    totals: { keys: 3 },
  },
];
