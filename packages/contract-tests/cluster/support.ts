import { responseErrors } from '@pushizo/openapi/validate';
import pg from 'pg';
import { Agent, request } from 'undici';
import { afterAll, expect, onTestFinished } from 'vitest';
import { Scratch } from '../src/cluster/scratch.ts';
import { userName } from '../src/cluster/tenant.ts';

export function scratchForFile() {
  const scratch = new Scratch();
  afterAll(() => scratch.close());
  return scratch;
}

/** Requests from another loopback address, which has rate limits of its own. */
export function from(localAddress) {
  const agent = new Agent({ localAddress });
  onTestFinished(() => agent.destroy());
  return agent;
}

export async function call(url, options = {}) {
  const { statusCode, headers, body } = await request(url, options);
  const text = await body.text();
  return { status: statusCode, headers, text, body: headers['content-type']?.includes('json') && JSON.parse(text) };
}

export const bearer = (apiKey) => ({ authorization: `Bearer ${apiKey}` });

export const send = ({ url }, { apiKey, appId }, key) =>
  call(`${url}/v1/notifications`, {
    method: 'POST',
    headers: { ...bearer(apiKey), 'content-type': 'application/json', 'idempotency-key': key },
    body: JSON.stringify({ app_id: appId, target: { include_external_ids: [userName(0)] }, contents: { en: 'Hi' } }),
  });

export function expectContract(operation, { status, headers, body }) {
  expect(responseErrors(operation, status, headers, body)).toEqual([]);
}

export function countBy(items, keyOf) {
  const counts = {};
  for (const item of items) counts[keyOf(item)] = (counts[keyOf(item)] ?? 0) + 1;
  return counts;
}

/**
 * Asks without a pause for `seconds`, and expects the burst and the rate to be admitted, within 5%. The bucket was in
 * use for less than the time between the first question and the last answer, and for more than that between the first
 * answer and the last question that was refused.
 */
export async function expectLimit(ask, { burst, rate, seconds }) {
  const start = performance.now();
  let firstAnswer = Number.POSITIVE_INFINITY;
  let lastRefused = 0;
  let admitted = 0;
  let refusal = null;
  const loop = async (_, lane) => {
    while (performance.now() - start < seconds * 1000 || (!refusal && performance.now() - start < 30_000)) {
      const asked = performance.now();
      const answer = await ask(lane);
      firstAnswer = Math.min(firstAnswer, performance.now());
      if (answer.status === 429) [refusal, lastRefused] = [answer, Math.max(lastRefused, asked)];
      else admitted += Number(answer.status === 200);
    }
  };
  await Promise.all(Array.from({ length: 16 }, loop));
  expect(refusal).not.toBeNull();
  expect(admitted).toBeLessThanOrEqual(1.05 * (burst + (rate * (performance.now() - start)) / 1000));
  expect(admitted).toBeGreaterThanOrEqual(0.95 * (burst + (rate * (lastRefused - firstAnswer)) / 1000));
  return refusal;
}

/** Makes every send wait inside its transaction, after it has claimed its key. */
export async function holdSends(postgres) {
  const client = new pg.Client(postgres.url).on('error', () => {});
  await client.connect();
  await client.query('begin; lock table messages in exclusive mode');
  onTestFinished(() => client.end());
  const waiting = "select 1 from pg_locks where not granted and mode = 'RowExclusiveLock'";
  return { isHolding: async () => (await client.query(waiting)).rowCount > 0, release: () => client.query('commit') };
}

export const logLines = (service) =>
  service.log
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('PUSHIZO_BASE_URL='))
    .map((line) => JSON.parse(line));
