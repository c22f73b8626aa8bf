import { setTimeout } from 'node:timers/promises';
import { type FaultRule, faultKinds } from '@pushizo/faults';
import { Pushizo, type PushizoError } from '@pushizo/node';
import { startServer } from '@pushizo/server';
import { expect, onTestFinished, test } from 'vitest';

// `npm run test:exactly-once` sends 10,000.
const COUNT = Number(process.env.EXACTLY_ONCE_COUNT ?? 1000);

const faults: Omit<FaultRule, 'operation'>[] = [
  { kind: 'error', code: 'HS_INTERNAL' },
  { kind: 'error', code: 'HS_INTERNAL', when: 'after' },
  { kind: 'error', code: 'HS_RATE_LIMITED' },
  { kind: 'error', code: 'HS_IDEMPOTENCY_IN_PROGRESS' },
  { kind: 'gateway', status: 429 },
  { kind: 'gateway', status: 504, when: 'after' },
  { kind: 'truncate' },
  { kind: 'drop_before' },
  { kind: 'drop_after_commit' },
];
// These cost a whole timeout each, so they are rarer.
const slowFaults: Omit<FaultRule, 'operation'>[] = [
  { kind: 'delay', ms: 600_000 },
  { kind: 'delay', ms: 600_000, when: 'after' },
  { kind: 'stall', ms: 200, when: 'after' },
];

test(`${COUNT} notifications are each stored once while 30% of attempts fail`, { timeout: 600_000 }, async () => {
  expect(new Set([...faults, ...slowFaults].map(({ kind }) => kind))).toEqual(new Set(faultKinds));
  const server = await startServer({ apiRps: 1_000_000 });
  onTestFinished(() => server.close());
  for (const [seed, rule] of [...faults, ...slowFaults].entries()) {
    const probability = slowFaults.includes(rule) ? 0.003 : 0.045;
    await server.faults.add({ ...rule, operation: 'notifications.create', probability, seed });
  }

  let attempts = 0;
  const hs = new Pushizo({
    apiKey: server.apiKey,
    appId: server.appId,
    baseUrl: server.url,
    // The scripted 429s reflect no real limit, so waiting for them would only slow the test.
    pacing: false,
    sleep: (ms) => setTimeout(ms / 100),
    timeoutMs: 2000,
    hooks: { onRequest: () => attempts++ },
  });

  // Half of the calls have retries enough. The others have the default, and are resumed by hand if they fail.
  let resumed = 0;
  async function send(index: number) {
    const body = { name: `n${index}`, target: { include_external_ids: ['nobody'] }, contents: { en: 'Hi' } };
    if (index % 2 === 0) return hs.notifications.create(body, { maxRetries: 100 });
    return hs.notifications.create(body).catch(({ retryable, idempotencyKey }: PushizoError) => {
      expect(retryable).toBe(true);
      resumed++;
      return hs.notifications.create(body, { idempotencyKey, maxRetries: 100 });
    });
  }
  const receipts = await Promise.all(Array.from({ length: COUNT }, (_, index) => send(index)));

  const stored = await hs.notifications.list({ limit: 200 }, { timeoutMs: 60_000 }).toArray({ limit: 2 * COUNT });
  expect(stored.map(({ id, name }) => `${name} ${id}`).sort()).toEqual(
    receipts.map(({ id }, index) => `n${index} ${id}`).sort(),
  );
  expect(1 - COUNT / attempts).toBeGreaterThan(0.3);
  expect(resumed).toBeGreaterThan(0);
});
