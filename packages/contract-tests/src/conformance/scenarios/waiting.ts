import { atLeast, atMost, between } from '../matchers.ts';
import { call, failure, ok, type Scenario, send, unavailable } from '../scenario.ts';
import type { Reply } from '../scripted-server.ts';

// Lower bounds are exact. Upper bounds leave room for a busy machine.
const slack = 4000;

const waits = (id: string, reply: Reply, low: number, high = low): Scenario => ({
  id: `waiting/${id}`,
  replies: [reply, ok],
  steps: [send()],
  requests: [{}, { gap: between(low, high + slack) }],
});

const limited = (headers: Reply['headers']): Reply => failure('HS_RATE_LIMITED', headers);
const inThreeSeconds = (): string => new Date(Date.now() + 3000).toUTCString();

export const waiting: Scenario[] = [
  waits('retry-after-in-seconds', limited({ 'Retry-After': '1', 'X-RateLimit-Reset': '30' }), 1000),
  waits('retry-after-as-a-date', limited({ 'Retry-After': inThreeSeconds }), 1900, 3000),
  waits('retry-after-on-a-503', failure('HS_SERVICE_UNAVAILABLE', { 'Retry-After': '1' }), 1000),
  waits('rate-limit-reset', limited({ 'X-RateLimit-Reset': '1' }), 1000),
  waits('unreadable-retry-after', limited({ 'Retry-After': 'soon' }), 0),
  {
    id: 'waiting/long-hint-is-not-waited-out',
    replies: [limited({ 'Retry-After': '120' }), ok],
    steps: [send({ error: { kind: 'rate_limit', retryAfterMs: 120_000 }, ms: atMost(slack) })],
    requests: 1,
  },
  {
    id: 'waiting/backoff-grows',
    client: { maxRetries: 4 },
    replies: [unavailable],
    steps: [send({ error: { kind: 'server' }, ms: between(3750 / 2, 3750 + slack) })],
    requests: 5,
  },
  {
    id: 'waiting/backoff-has-jitter',
    replies: Array.from({ length: 10 }, () => [unavailable, ok]).flat(),
    steps: Array.from({ length: 10 }, () => send()),
    requests: 20,
    totals: { retrySpread: atLeast(20) },
  },
  {
    id: 'waiting/cancel-ends-a-wait',
    replies: [limited({ 'Retry-After': '30' }), ok],
    steps: [send({ cancelAfterMs: 1000, error: { kind: 'cancelled' }, ms: atMost(1000 + slack) })],
    requests: 1,
  },
  {
    id: 'waiting/cancel-ends-an-attempt',
    replies: [{ fault: 'stall' }, ok],
    steps: [send({ cancelAfterMs: 1000, error: { kind: 'cancelled' }, ms: atMost(1000 + slack) }), call('users.list')],
    requests: 2,
  },
];
