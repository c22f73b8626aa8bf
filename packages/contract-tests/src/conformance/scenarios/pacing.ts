import { atLeast, atMost } from '../matchers.ts';
import { call, ok, type Scenario, type Step, send } from '../scenario.ts';

/** Calls that must all succeed. A language without threads makes them one after another. */
const burst = (times: number, concurrency: number, withinMs: number, each = send()): Step => ({
  do: 'burst',
  call: each,
  times,
  concurrency,
  value: times,
  ms: atMost(withinMs),
});

const emptyNarrowBucket = { 'X-RateLimit-Limit': '5', 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset': '300' };

export const pacing: Scenario[] = [
  {
    id: 'pacing/burst-is-held-back',
    limits: { key: 100 },
    steps: [burst(300, 150, 10_000)],
    totals: { rejected: atMost(10), sockets: atMost(64) },
  },
  {
    id: 'pacing/loop-is-held-back',
    limits: { key: 20 },
    steps: [burst(70, 1, 10_000)],
    totals: { rejected: atMost(1) },
  },
  {
    id: 'pacing/queue-time-is-not-an-attempt',
    client: { timeoutMs: 4000 },
    limits: { key: 3 },
    steps: [call('users.list'), burst(18, 18, 25_000, call('campaigns.create'))],
    totals: { rejected: atMost(10) },
  },
  {
    id: 'pacing/key-shared-with-other-processes',
    limits: { key: 100, others: 60 },
    steps: [burst(220, 100, 20_000)],
    totals: { rejected: atMost(120) },
  },
  {
    id: 'pacing/edge-limit-below-the-headers',
    limits: { key: 2000, edge: 50 },
    steps: [burst(200, 100, 30_000)],
    totals: { rejected: atMost(200) },
  },
  {
    id: 'pacing/narrow-limit-does-not-slow-the-rest',
    limits: { key: 2000 },
    replies: [{ headers: emptyNarrowBucket }, ok],
    steps: [call('users.export'), burst(60, 4, 8000)],
  },
  {
    id: 'pacing/no-delay-below-the-limit',
    limits: { key: 2000 },
    steps: [burst(200, 8, 8000)],
    totals: { rejected: 0, sockets: atMost(16) },
  },
  {
    id: 'pacing/connections-are-bounded',
    replies: [{ delayMs: 300 }],
    steps: [burst(100, 100, 45_000)],
    totals: { sockets: atMost(64) },
  },
  {
    id: 'pacing/switched-off',
    client: { pacing: false },
    limits: { key: 2 },
    steps: [burst(5, 1, 15_000)],
    totals: { rejected: atLeast(1) },
  },
];
