import { SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { expect, onTestFinished, test, vi } from 'vitest';
import { apiKey, failureOf, message, startStub } from './support/stub.ts';

test('hooks see each attempt, and not the API key', async () => {
  const events: [string, object][] = [];
  const record = (name: string) => (event: object) => events.push([name, event]);
  const hooks = { onRequest: record('request'), onResponse: record('response'), onRetry: record('retry') };
  const { hs, baseUrl, waits, fail } = await startStub({ hooks });
  fail({ kind: 'gateway' });
  await hs.notifications.create(message, { idempotencyKey: 'k' });
  const call = { operation: 'notifications.create', method: 'POST', url: `${baseUrl}/v1/notifications` };
  expect(events).toMatchObject([
    ['request', { ...call, attempt: 1, idempotencyKey: 'k' }],
    ['response', { attempt: 1, response: { status: 502 }, durationMs: expect.any(Number) }],
    ['retry', { attempt: 1, error: { status: 502 }, delayMs: waits[0] }],
    ['request', { attempt: 2 }],
    ['response', { attempt: 2, response: { status: 200 } }],
  ]);
  expect(JSON.stringify(events)).not.toContain(apiKey);
});

test('a failing hook is logged, and the call still succeeds', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { hs } = await startStub({
    hooks: { onRequest: () => Promise.reject('no'), onResponse: () => JSON.parse('') },
  });
  expect(await hs.notifications.create(message)).toEqual({ id: 'ok' });
  expect(logged).toHaveBeenCalledTimes(2);
});

test('with OpenTelemetry set up, a call is one span that names no user', async () => {
  const exporter = new InMemorySpanExporter();
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));
  onTestFinished(() => trace.disable());
  const { hs, fail } = await startStub();
  fail({ kind: 'gateway' });
  await hs.users.getByExternalId('ayse@example.com');
  fail({ kind: 'error', code: 'HS_NOT_FOUND' });
  await failureOf(hs.segments.get('s'));

  const [retried, failed] = exporter.getFinishedSpans();
  expect(retried).toMatchObject({
    name: 'pushizo users.getByAlias',
    kind: SpanKind.CLIENT,
    attributes: { 'http.response.status_code': 200, 'http.request.resend_count': 1 },
    events: [{ name: 'retry' }],
  });
  expect(JSON.stringify(retried.attributes)).not.toContain('ayse');
  expect(failed).toMatchObject({
    status: { code: SpanStatusCode.ERROR },
    attributes: { 'error.type': 'HS_NOT_FOUND' },
  });
});
