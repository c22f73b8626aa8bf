import { exactly } from '../matchers.ts';
import type { ErrorKind } from '../protocol.ts';
import { apiKey, appId, failure, type Scenario, send } from '../scenario.ts';

const finalKinds: [code: string, kind: ErrorKind][] = [
  ['HS_VALIDATION_ERROR', 'invalid_request'],
  ['HS_UNPROCESSABLE', 'invalid_request'],
  ['HS_UNAUTHENTICATED', 'authentication'],
  ['HS_FORBIDDEN', 'permission_denied'],
  ['HS_NOT_FOUND', 'not_found'],
  ['HS_IDEMPOTENCY_CONFLICT', 'conflict'],
];

const details = { issues: [{ path: 'target', message: 'is required' }] };
const oddDetails = [['a', 1], 'plain text', { issues: 'not a list', limit: 'many' }];
const docUrl = 'https://example.com/errors';

export const errors: Scenario[] = [
  {
    id: 'errors/each-4xx-has-its-type-and-is-final',
    replies: finalKinds.map(([code]) => failure(code)),
    steps: finalKinds.map(([code, kind]) => send({ error: { kind, code, status: failure(code).status } })),
    requests: finalKinds.length,
  },
  {
    id: 'errors/carry-the-whole-envelope',
    replies: [failure('HS_VALIDATION_ERROR', {}, { details, doc_url: docUrl })],
    steps: [
      send({
        error: {
          kind: 'invalid_request',
          message: /Scripted HS_VALIDATION_ERROR/,
          details: exactly(details),
          requestId: 'req_scripted',
          docUrl,
          rawBody: /^\{"error":.*\}$/,
        },
      }),
    ],
  },
  {
    id: 'errors/odd-details-are-kept',
    replies: oddDetails.map((odd) => failure('HS_CONFLICT', {}, { details: odd })),
    steps: oddDetails.map((odd) => send({ error: { kind: 'conflict', code: 'HS_CONFLICT', details: exactly(odd) } })),
  },
  {
    id: 'errors/no-envelope-keeps-the-status',
    client: { maxRetries: 0 },
    replies: [
      { status: 504, html: '<h1>Gateway Time-out</h1>' },
      { status: 404, json: { error: 'gone' } },
      { status: 400, json: ['odd'] },
      { status: 418, html: '' },
    ],
    steps: [
      send({ error: { kind: 'server', status: 504, code: 'HTTP_504', rawBody: '<h1>Gateway Time-out</h1>' } }),
      send({ error: { kind: 'not_found', status: 404, requestId: 'req_scripted' } }),
      send({ error: { kind: 'invalid_request', status: 400 } }),
      send({ error: { kind: /^(api|invalid_request)$/, status: 418 } }),
    ],
  },
  {
    id: 'errors/success-that-is-not-json',
    client: { maxRetries: 0 },
    replies: [{ html: '<h1>Sign in to the hotel network</h1>' }],
    steps: [send({ error: { kind: /^(api|network|server)$/, idempotencyKey: /./ } })],
  },
  {
    id: 'errors/api-key-quoted-by-a-proxy-is-removed',
    replies: [{ status: 400, html: `<pre>Authorization: Bearer ${apiKey}</pre>` }],
    steps: [send({ error: { kind: 'invalid_request', rawBody: /^<pre>Authorization: Bearer .*<\/pre>$/ } })],
  },
  {
    // The harness looks for the key in every outcome of every scenario.
    id: 'errors/printed-without-the-api-key',
    client: { maxRetries: 0 },
    replies: [failure('HS_UNAUTHENTICATED'), { fault: 'drop' }],
    steps: [
      send({ error: { kind: 'authentication', printed: /Scripted/ } }),
      send({ error: { kind: 'network', printed: /./ } }),
      { do: 'client', options: { apiKey, appId, baseUrl: '{url}' }, value: { printed: /./ } },
      { do: 'client', options: { apiKey: `${apiKey}\nmore`, baseUrl: '{url}' }, error: { kind: 'argument' } },
    ],
  },
];
