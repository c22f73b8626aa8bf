import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { type Entry, Queue } from '../src/pacing/queue.ts';
import { burst, simulate } from './support/simulation.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test.each([
  { limit: 100, latencyMs: 10 },
  { limit: 100, latencyMs: 150 },
  { limit: 20, latencyMs: 10 },
])('1,000 calls from a cold start finish near the floor: %o', async (world) => {
  const { client, run } = simulate(world);
  // Far shorter than the queue, which must not count against it.
  const { lost, rejected, seconds, mostOpen } = await run(burst(client({ timeoutMs: 1000 }), 1000));
  expect({ lost, rejected }).toEqual({ lost: 0, rejected: 0 });
  expect(seconds).toBeLessThan(1.1 * (1000 / world.limit - 1));
  expect(mostOpen).toBeLessThanOrEqual(64);
});

test('without pacing the same burst loses calls, but keeps to its connections', async () => {
  const { client, run } = simulate({ limit: 20 });
  const { lost, mostOpen } = await run(burst(client({ pacing: false, maxConnections: 16 }), 300));
  expect(lost).toBeGreaterThan(0);
  expect(mostOpen).toBe(16);
});

test.each([
  [4, { limit: 20 }],
  [4, { limit: 100, latencyMs: 100 }],
  [12, { limit: 20 }],
  [1, { limit: 2000, edge: { perSecond: 200, burst: 400 } }],
  [1, { limit: 2000, edge: { perSecond: 10, burst: 20, retryAfter: 1 } }],
  [4, { limit: 2000, edge: { perSecond: 50, burst: 50 } }],
])('%i clients that share %o lose no call', async (clients, world) => {
  const { client, run } = simulate(world);
  const { lost, seconds } = await run(Array.from({ length: clients }, () => burst(client(), 1200 / clients)).flat());
  expect(lost).toBe(0);
  expect(seconds).toBeLessThan((1.5 * 1200) / (world.edge?.perSecond ?? world.limit));
});

test('below the limit, a burst takes one round trip', async () => {
  const { client, run } = simulate({ limit: 100 });
  const hs = client();
  await run(burst(hs, 1));
  expect((await run(burst(hs, 60))).seconds).toBeLessThanOrEqual(0.02);
});

test('a narrow limit is kept, by raw requests too, and slows no other call', async () => {
  const { client, run } = simulate({ limit: 100 });
  const hs = client();
  await run([hs.users.export('external_id', 'u')]);
  const exports = Array.from({ length: 6 }, () => hs.request('GET', '/v1/apps/a/users/by/external_id/u/export'));
  expect((await run(burst(hs, 200))).seconds).toBeLessThan(1.3);
  expect(await run(exports)).toMatchObject({ lost: 0, rejected: 0, seconds: expect.closeTo(120, -1) });
});

test('the brake wears off', async () => {
  const { client, run } = simulate({ limit: 20 });
  const [hs, other] = [client(), client()];
  expect((await run([...burst(hs, 40), ...burst(other, 40)])).rejected).toBeGreaterThan(0);
  vi.advanceTimersByTime(61_000);
  expect((await run(burst(hs, 18))).seconds).toBeLessThan(0.1);
});

test('cancelling empties the queue at once, and leaves no timer', async () => {
  const { client, run } = simulate({ limit: 20 });
  const hs = client();
  await run(burst(hs, 30));
  const controller = new AbortController();
  const calls = Array.from({ length: 500 }, () => hs.segments.get('s', { signal: controller.signal }));
  controller.abort();
  const results = await Promise.allSettled(calls);
  expect(results.at(-1)).toMatchObject({ reason: { name: 'AbortError', attempts: 0 } });
  expect(vi.getTimerCount()).toBe(0);
  expect((await run(burst(hs, 5))).lost).toBe(0);
});

test('the queue behaves as an array does', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.boolean(), fc.nat())), (steps) => {
      const queue = new Queue<null>();
      const model: Entry<null>[] = [];
      for (const step of steps) {
        if (typeof step === 'boolean') model[step ? 'unshift' : 'push'](queue.add(null, step));
        else if (model.length > 0) queue.remove(model.splice(step % model.length, 1)[0]);
      }
      return queue.first === model[0] && model.every((entry, at) => entry.next === model[at + 1]);
    }),
  );
});
