import { absent, exactly } from '../matchers.ts';
import { appId, call, notification, ok, type Scenario, send } from '../scenario.ts';

/** The body arrives just as it was given. */
const sentAsGiven = (id: string, ...calls: [operation: string, body: Record<string, unknown>][]): Scenario => ({
  id: `data/${id}`,
  steps: calls.map(([operation, body]) => call(operation, { body })),
  requests: calls.map(([, body]) => ({ body: exactly(body) })),
});

const message = { ...notification, app_id: appId };
const inUtc = /^2027-01-04T09:30:00(\.0+)?Z$/;
const inIstanbul = '2027-01-04T12:30:00+03:00';
const unknownParts = { status: 'paused_by_admin', brand_new: { list: [1] }, counts: { sent: 2, bounced_twice: 1 } };
const unknownVariant = { triggers: [{ kind: 'geofence', radius: 50 }] };

export const data: Scenario[] = [
  sentAsGiven('patch-sends-only-what-was-set', ['campaigns.update', { name: 'Spring sale' }]),
  sentAsGiven(
    'zero-false-and-null-are-sent',
    ['notifications.create', { ...message, ios_badge_count: 0, add_to_inbox: false }],
    ['preferences.setUser', { preferences: [{ category: 'offers', opted_in: false }] }],
    ['users.update', { tags: { vip: null, note: '' } }],
    ['campaigns.update', { template_id: null, send_at: null, recurrence: null }],
  ),
  sentAsGiven(
    'empty-maps-and-lists-keep-their-kind',
    ['users.upsert', { external_id: 'user_42', tags: {} }],
    ['notifications.create', { ...message, data: {}, labels: [] }],
    ['campaigns.update', { content: { data: {} } }],
    ['campaigns.update', {}],
  ),
  sentAsGiven('text-and-nested-values-are-kept', [
    'notifications.create',
    {
      ...message,
      contents: { tr: 'Siparişiniz 🎉 "<&>\\\n' },
      data: { 0: 'zero' },
      custom_data: { deep: { list: [1, 2.5, null, true] } },
    },
  ]),
  sentAsGiven('recursive-filter', [
    'users.search',
    { definition: { any: [{ all: [{ none: [{ field: 'session_count', op: 'gt', value: 0 }] }] }] } },
  ]),
  {
    id: 'data/integers-have-no-point',
    steps: [send({ body: { ...notification, ttl: 3600, custom_data: { count: 3_000_000_000 } } })],
    requests: [{ text: /^(?=.*"ttl": ?3600[,}])(?=.*"count": ?3000000000[,}])/ }],
  },
  {
    id: 'data/language-maps-keep-their-order',
    steps: [send({ body: { ...notification, contents: { tr: 'a', de: 'b', fr: 'c', ar: 'd' } } })],
    requests: [{ text: /"tr".*"de".*"fr".*"ar"/ }],
  },
  {
    id: 'data/times-are-sent-in-utc',
    steps: [
      send({ body: { ...notification, send_after: inIstanbul }, times: ['send_after'] }),
      call('users.list', { query: { last_active_after: inIstanbul }, times: ['last_active_after'] }),
    ],
    requests: [{ body: { send_after: inUtc } }, { query: { last_active_after: inUtc } }],
  },
  {
    id: 'data/query-values-are-escaped',
    steps: [call('users.list', { query: { q: 'a b&c=d+ş#%', sort: '-created_at' } })],
    requests: [{ query: exactly({ q: 'a b&c=d+ş#%', sort: '-created_at' }), text: '' }],
  },
  {
    id: 'data/unknown-fields-and-enum-values-pass',
    replies: [{ with: unknownParts }],
    steps: [call('notifications.get', { value: unknownParts })],
  },
  {
    id: 'data/unknown-variant-of-a-union-passes',
    replies: [{ with: unknownVariant }],
    steps: [call('inAppMessages.get', { value: unknownVariant })],
  },
  {
    id: 'data/large-counts-are-exact',
    replies: [{ with: { recipients: 3_000_000_000 } }],
    steps: [call('notifications.estimate', { value: { recipients: 3_000_000_000 } })],
  },
  {
    id: 'data/any-2xx-is-success',
    replies: [{ status: 201 }, { status: 299 }, { status: 204, html: '' }],
    steps: [send({ value: { id: /^msg_/ } }), send({ value: { id: /^msg_/ } }), call('segments.delete')],
    requests: 3,
  },
  {
    id: 'data/path-arguments-are-escaped',
    steps: ['a b/c+d@example.com', 'ş?#%2F{label}'].map((id) =>
      call('users.getByAlias', { path: ['external_id', id] }),
    ),
    requests: [
      { path: /\/by\/external_id\/a%20b%2Fc%2Bd(%40|@)example\.com$/ },
      { path: /\/by\/external_id\/%C5%9F%3F%23%252F%7Blabel%7D$/ },
    ],
  },
  {
    id: 'data/empty-and-dot-ids-are-refused',
    steps: [
      ...['', '.', '..'].map((id) => call('segments.delete', { path: [id], error: { kind: 'argument' } })),
      call('users.list', { options: { appId: '..' }, error: { kind: 'argument' } }),
    ],
    requests: 0,
  },
  {
    id: 'data/turkish-locale',
    only: { languages: ['java', 'dotnet', 'php'], reason: 'its case and number rules ignore the locale' },
    env: {},
    replies: [
      ok,
      {
        headers: {
          'IDEMPOTENT-REPLAYED': 'true',
          'X-RATELIMIT-LIMIT': '2000',
          'X-RATELIMIT-REMAINING': '9',
          'X-RATELIMIT-RESET': '1',
        },
      },
    ],
    steps: [
      { do: 'locale', locale: 'tr-TR' },
      send({
        body: { target: { include_external_ids: ['I'], channels: ['ios_push'] }, ios_relevance_score: 0.58 },
        options: { headers: { 'IDEMPOTENCY-KEY': 'ID-1' } },
      }),
      send({ mode: 'raw', value: { replayed: true, rateLimit: { limit: 2000 } } }),
    ],
    requests: [
      {
        headers: { 'idempotency-key': 'ID-1' },
        body: { target: { channels: ['ios_push'] }, ios_relevance_score: 0.58, idempotency_key: absent },
      },
      { headers: { 'idempotency-key': /^[0-9a-f-]{36}$/ } },
    ],
  },
];
