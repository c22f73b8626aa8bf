import { once } from 'node:events';
import { Readable } from 'node:stream';
import { inspect } from 'node:util';
import type { FaultRule } from '@pushizo/faults';
import { type CampaignInput, PushizoError } from '@pushizo/node';
import { errorCatalogue } from '@pushizo/openapi';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { readHint } from '../src/core/headers.ts';
import { retryDelay } from '../src/core/retry.ts';
import { apiKey, failureOf, message, reply, startStub, transports } from './support/stub.ts';

const campaign = { name: 'Spring' } as CampaignInput;

const unknownOutcomes: Omit<FaultRule, 'operation'>[] = [
  { kind: 'error', code: 'HS_SERVICE_UNAVAILABLE' },
  { kind: 'gateway', status: 504 },
  { kind: 'truncate' },
  { kind: 'drop_before' },
  { kind: 'drop_after_commit' },
];

describe.each(transports)('over %s', (_, transport) => {
  test.each(unknownOutcomes)('$kind: a keyed call is sent again unchanged, an unsafe write is not', async (fault) => {
    const { hs, requests, fail } = await startStub(transport);
    fail(fault);
    await hs.notifications.create(message);
    const [first, second] = requests;
    expect(first.headers['idempotency-key']).toMatch(/^[0-9a-f-]{36}$/);
    expect([second.headers, second.body]).toEqual([first.headers, first.body]);

    fail(fault);
    const error = await failureOf(hs.campaigns.create(campaign, { idempotencyKey: 'not-honoured' }));
    expect(error).toMatchObject({ retryable: false, attempts: 1, idempotencyKey: undefined });
    expect(requests).toHaveLength(3);
  });

  test('reads, deletes and marked POSTs are safe to repeat; a send without a key is not', async () => {
    const { hs, requests, fail } = await startStub({ ...transport, autoIdempotencyKey: false });
    const safe = [() => hs.segments.get('s'), () => hs.segments.delete('s'), () => hs.notifications.estimate(message)];
    for (const call of safe) {
      fail({ kind: 'drop_after_commit' });
      await call();
    }
    fail({ kind: 'drop_after_commit' });
    expect(await failureOf(hs.notifications.create(message))).toMatchObject({ name: 'NetworkError', attempts: 1 });
    expect(requests).toHaveLength(7);
  });

  test('a 429 is retried even for an unsafe write, after its hint', async () => {
    const { hs, waits, fail } = await startStub(transport);
    fail({ kind: 'error', code: 'HS_RATE_LIMITED', retry_after: 2 });
    fail({ kind: 'gateway', status: 429 });
    await hs.campaigns.create(campaign);
    expect(waits.map((ms) => Math.floor(ms / 1000))).toEqual([2, 0]);
  });

  test('a refused connection is retried even for an unsafe write', async () => {
    const { hs, server } = await startStub(transport);
    await once(server.close(), 'close');
    const error = await failureOf(hs.campaigns.create(campaign));
    expect(error).toMatchObject({ code: 'NETWORK', status: 0, attempts: 4, retryable: true });
    expect(error.message).toContain('ECONNREFUSED');
  });

  test('the timeout covers a body that trickles, and nothing resends the write', async () => {
    const { hs, requests, fail } = await startStub(transport);
    await hs.segments.get('warm');
    fail({ kind: 'stall', ms: 10 });
    const error = await failureOf(hs.campaigns.create(campaign, { timeoutMs: 500 }));
    expect(error).toMatchObject({ name: 'TimeoutError', code: 'NETWORK', attempts: 1 });
    await vi.waitFor(() => expect(requests).toHaveLength(2), 10_000);
  });

  test('a call succeeds, once, after the server closed the idle connection', async () => {
    const { hs, server, requests } = await startStub(transport);
    const connected = once(server, 'connection');
    await hs.campaigns.create(campaign);
    const [socket] = await connected;
    await once(socket.end(), 'close');
    await hs.campaigns.create(campaign);
    expect(requests).toHaveLength(2);
  });

  test('a redirect is neither followed nor retried', async () => {
    const { hs, requests } = await startStub(transport, (res) => reply(res, '', 307, { location: '/elsewhere' }));
    expect(await failureOf(hs.segments.get('s'))).toMatchObject({ status: 307, code: 'HTTP_307' });
    expect(requests).toHaveLength(1);
  });

  test('cancelling ends a request on the wire, and gives the key', async () => {
    const controller = new AbortController();
    const { hs, requests } = await startStub(transport, () => controller.abort('enough'));
    const error = await failureOf(hs.notifications.create(message, { signal: controller.signal }));
    const idempotencyKey = requests[0].headers['idempotency-key'];
    expect(error).toMatchObject({ name: 'AbortError', cause: 'enough', idempotencyKey, attempts: 1 });
  });

  test('an import from a stream is uploaded whole again', async () => {
    const { hs, requests, fail } = await startStub(transport);
    fail({ kind: 'error', code: 'HS_RATE_LIMITED' });
    await hs.imports.create({ type: 'csv_users', file: Readable.from(['external_id\n', Buffer.from('ayşe\n')]) });
    expect(requests[1].body).toContain('external_id\nayşe\n');
    expect(requests[1].body).toBe(requests[0].body);
  });

  test('the API key is in no printed client or error, even when the server quotes it', async () => {
    const { hs, fail } = await startStub(transport, (res, { headers }) =>
      reply(res, `<p>${headers.authorization}`, 400),
    );
    const quoted = await failureOf(hs.segments.get('s'));
    fail({ kind: 'drop_before' });
    const dropped = await failureOf(hs.campaigns.create(campaign));
    for (const value of [hs, hs.segments, quoted, dropped]) {
      expect(inspect(value, { depth: 20, showHidden: true }) + JSON.stringify(value)).not.toContain(apiKey);
    }
  });
});

describe('errors', () => {
  test.each([
    ['HS_VALIDATION_ERROR', 'InvalidRequestError', 1],
    ['HS_UNAUTHENTICATED', 'AuthenticationError', 1],
    ['HS_PLAN_FEATURE_REQUIRED', 'PermissionDeniedError', 1],
    ['HS_NOT_FOUND', 'NotFoundError', 1],
    ['HS_IDEMPOTENCY_CONFLICT', 'ConflictError', 1],
    ['HS_IDEMPOTENCY_IN_PROGRESS', 'IdempotencyInProgressError', 4],
    ['HS_NO_RECIPIENTS', 'InvalidRequestError', 1],
    ['HS_RATE_LIMITED', 'RateLimitError', 4],
    ['HS_QUOTA_EXCEEDED', 'QuotaExceededError', 1],
    ['HS_INTERNAL', 'ServerError', 4],
  ])('%s is a %s after %i attempts', async (code, name, attempts) => {
    const { hs, requests, fail } = await startStub();
    fail({ kind: 'error', code, times: 9 });
    const error = await failureOf(hs.notifications.create(message, { idempotencyKey: 'order-1001' }));
    expect(error).toBeInstanceOf(PushizoError);
    const { status } = errorCatalogue[code];
    expect(error).toMatchObject({
      name,
      code,
      status,
      attempts,
      retryable: attempts > 1,
      idempotencyKey: 'order-1001',
    });
    expect(error.message).toContain(`${code}, ${error.requestId})`);
    expect(error.message.includes('Resume')).toBe(code === 'HS_IDEMPOTENCY_IN_PROGRESS');
    expect(requests.map(({ headers }) => headers['idempotency-key'])).toEqual(Array(attempts).fill('order-1001'));
  });

  test.each([
    [504, '<html>', { name: 'ServerError', code: 'HTTP_504', body: '<html>' }],
    [400, 'null', { name: 'InvalidRequestError', code: 'HTTP_400' }],
    [400, '{"error":"no"}', { code: 'HTTP_400' }],
    [418, '{"error":{"code":"HS_NEW","details":[1]}}', { name: 'PushizoError', code: 'HS_NEW', details: [1] }],
    [200, '<html>', { name: 'InvalidResponseError', body: '<html>' }],
  ])('status %i with %s keeps what came', async (status, body, expected) => {
    const { hs } = await startStub({}, (res) => reply(res, body, status));
    expect(await failureOf(hs.segments.get('s'))).toMatchObject({ status, ...expected });
  });
});

describe('waiting', () => {
  test('a hint above a minute is not waited out, and holds up no other call', async () => {
    const { hs, fail } = await startStub({ pacing: true });
    fail({ kind: 'error', code: 'HS_RATE_LIMITED', retry_after: 3600 });
    expect(await failureOf(hs.segments.get('s'))).toMatchObject({ attempts: 1, retryAfterMs: 3_600_000 });
    await hs.segments.get('s');
  });

  test('cancelling ends a wait at once', async () => {
    const controller = new AbortController();
    const onRetry = () => setTimeout(() => controller.abort(), 10);
    const { hs, requests, fail } = await startStub({ sleep: undefined, hooks: { onRetry } });
    fail({ kind: 'error', code: 'HS_RATE_LIMITED', retry_after: 60 });
    expect(await failureOf(hs.segments.get('s', { signal: controller.signal }))).toMatchObject({ name: 'AbortError' });
    expect(requests).toHaveLength(1);
  }, 30_000);

  test.each([
    [503, { 'retry-after': '1.5' }, 1500],
    [503, { 'retry-after': 'Thu, 01 Jan 1970 00:00:09 GMT' }, 8000],
    [503, { 'retry-after': 'Mon, 04 Jan 2027 09:30:05 GMT', date: 'Mon, 04 Jan 2027 09:30:00 GMT' }, 5000],
    [503, { 'retry-after': 'soon' }, undefined],
    [503, { 'retry-after': '-1' }, undefined],
    [503, { 'x-ratelimit-reset': '2' }, undefined],
    [429, { 'retry-after': 'soon', 'x-ratelimit-reset': '2' }, 2000],
  ])('a %i with %o hints %s', (status, headers, hint) => {
    expect(readHint(status, headers, 1000)).toBe(hint);
  });

  test('a delay is the hint plus 125 ms to 8 s, and never shrinks with the attempt', () => {
    const random = fc.double({ min: 0, max: 1, noNaN: true });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 5000 }), fc.nat(60_000), random, (attempt, hint, draw) => {
        const delay = retryDelay(attempt, hint, draw);
        return delay >= hint + 125 && delay <= hint + 8000 && retryDelay(attempt + 1, hint, draw) >= delay;
      }),
    );
  });
});
