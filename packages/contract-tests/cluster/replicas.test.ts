import { setTimeout as sleep } from 'node:timers/promises';
import { Pushizo } from '@pushizo/node';
import { beforeAll, describe, expect, test } from 'vitest';
import { PASSWORD, query, SECRET_KEY } from '../src/cluster/scratch.ts';
import { until } from '../src/cluster/service.ts';
import { createTenant, storeFlags, userName } from '../src/cluster/tenant.ts';
import {
  bearer,
  call,
  countBy,
  expectContract,
  expectLimit,
  from,
  holdSends,
  logLines,
  scratchForFile,
  send,
} from './support.ts';

const scratch = scratchForFile();
const RATE = 40;
let [postgres, redis, store, replicas, tenant, slow] = [];

beforeAll(async () => {
  [postgres, redis] = await Promise.all([scratch.postgres(), scratch.redis()]);
  store = storeFlags(scratch, postgres.url, { slow: { api_rps: RATE }, small: { messages_per_month: 25 } });
  const flags = [...store, '--redis', redis.url, '--trust-proxy', '127.0.0.1'];
  replicas = await Promise.all([scratch.replica(...flags), scratch.replica(...flags)]);
  [tenant, slow] = await Promise.all(
    ['unlimited', 'slow'].map((plan) => createTenant(scratch, store, replicas[0].url, { plan })),
  );
});

const messagesWith = (key) => query(postgres.url, `select id from messages where idempotency_key = '${key}'`);
const ready = (replica) => call(`${replica.url}/readyz`);
const redisStatus = async (replica) =>
  (await ready(replica)).body.components.find(({ name }) => name === 'redis').status;
const allReady = () =>
  until('readiness', async () => (await Promise.all(replicas.map(ready))).every(({ status }) => status === 200));
const askSlowly = (replica) => call(`${replica.url}/v1/organization`, { headers: bearer(slow.apiKey) });

describe('two replicas', () => {
  test('that start together on an empty database migrate it once', async () => {
    await query(postgres.url, 'create database fresh');
    const url = postgres.url.replace(/postgres$/, 'fresh');
    const started = await Promise.all([1, 2, 3].map(() => scratch.replica('--database', url)));
    expect(await query(url, 'select name from kysely_migration')).toEqual(
      await query(postgres.url, 'select name from kysely_migration'),
    );
    for (const replica of started)
      expect([(await ready(replica)).status, await replica.stop('SIGTERM')]).toEqual([200, 0]);
  });

  test('make one message of 200 concurrent requests with one key', async () => {
    const answers = await Promise.all(Array.from({ length: 200 }, (_, n) => send(replicas[n % 2], tenant, 'one-key')));
    const [{ id }, ...more] = await messagesWith('one-key');
    expect(more).toEqual([]);
    const kinds = countBy(
      answers,
      ({ headers, body }) => body.error?.code ?? `${body.id} ${headers['idempotent-replayed']}`,
    );
    const { HS_IDEMPOTENCY_IN_PROGRESS: _, [`${id} true`]: __, ...others } = kinds;
    expect(others).toEqual({ [`${id} undefined`]: 1 });
    for (const replica of replicas) expect((await send(replica, tenant, 'one-key')).body.id).toBe(id);
  });

  test("together admit a key's api_rps", async () => {
    const refusal = await expectLimit((lane) => askSlowly(replicas[lane % 2]), { burst: RATE, rate: RATE, seconds: 4 });
    expectContract('organization.get', refusal);
    expect(refusal.headers).toMatchObject({
      'retry-after': '1',
      'x-ratelimit-limit': `${RATE}`,
      'x-ratelimit-remaining': '0',
    });
  });

  test('give the last unit of a quota to one request', async () => {
    const small = await createTenant(scratch, store, replicas[0].url, { plan: 'small' });
    const race = async (name, length) => {
      const answers = await Promise.all(Array.from({ length }, (_, n) => send(replicas[n % 2], small, `${name}${n}`)));
      return countBy(answers, ({ status, body }) => body.error?.code ?? status);
    };
    expect(await race('early', 24)).toEqual({ 202: 24 });
    expect(await race('last', 60)).toEqual({ 202: 1, HS_QUOTA_EXCEEDED: 59 });
    expect((await small.hs.organization.usage()).apps[0].messages_sent).toBe(25);
  });
});

describe('while Redis', () => {
  const outages = {
    'is down': async (work) => {
      await redis.stop();
      await work().finally(() => redis.start());
    },
    hangs: (work) => redis.frozen(work),
  };
  test.each(Object.keys(outages))('%s each replica limits by itself, says so, and then recovers', async (outage) => {
    await outages[outage](async () => {
      expect((await send(replicas[0], tenant, `redis ${outage}`)).status).toBe(202);
      for (const replica of replicas) expect(await redisStatus(replica)).toBe('degraded');
      expectContract('system.ready', await ready(replicas[0]));
      expect((await call(`${replicas[0].url}/status.json`)).body.incidents).toMatchObject([{ component: 'redis' }]);
      await sleep(1000);
      await expectLimit(() => askSlowly(replicas[0]), { burst: RATE, rate: RATE, seconds: 1 });
    });
    for (const replica of replicas) await until('Redis', async () => (await redisStatus(replica)) === 'operational');
    await expectLimit((lane) => askSlowly(replicas[lane % 2]), { burst: RATE, rate: RATE, seconds: 1 });
  });
});

describe('while PostgreSQL', () => {
  async function expectUnavailable(answers) {
    for (const answer of await Promise.all(answers)) {
      expect(answer).toMatchObject({ status: 503, body: { error: { code: 'HS_SERVICE_UNAVAILABLE' } } });
      expectContract('notifications.create', answer);
    }
    expect([(await ready(replicas[0])).status, (await call(`${replicas[0].url}/healthz`)).status]).toEqual([503, 200]);
  }

  /** Far sooner than the lease would end. */
  async function expectFreed(key) {
    await allReady();
    await until('the key', async () => (await send(replicas[1], tenant, key)).status === 202, 30_000);
    expect(await messagesWith(key)).toHaveLength(1);
  }

  test('is down requests get a 503, and their keys are free when it is back', async () => {
    const hold = await holdSends(postgres);
    const cutOff = send(replicas[0], tenant, 'cut off');
    await until('the send to wait', hold.isHolding);
    await postgres.stop();
    await expectUnavailable([cutOff, send(replicas[0], tenant, 'too late')]).finally(() => postgres.start());
    await expectFreed('cut off');
  });

  test('hangs, more requests than there are connections get a 503 before the SDK would time out', async () => {
    const hold = await holdSends(postgres);
    const stuck = send(replicas[0], tenant, 'stuck');
    await until('the send to wait', hold.isHolding);
    await postgres.frozen(async () => {
      const start = performance.now();
      await expectUnavailable([stuck, ...Array.from({ length: 50 }, (_, n) => send(replicas[0], tenant, `hung${n}`))]);
      expect(performance.now() - start).toBeLessThan(20_000);
    });
    await hold.release();
    await expectFreed('stuck');
  });

  test('is only slow, a request waits for it', async () => {
    const hold = await holdSends(postgres);
    const waiting = send(replicas[0], tenant, 'slow');
    await sleep(7000);
    await hold.release();
    expect((await waiting).status).toBe(202);
  });
});

describe('on SIGTERM', () => {
  test('a replica finishes the request under way, and exits with 0', async () => {
    const hold = await holdSends(postgres);
    const underWay = send(replicas[0], tenant, 'drained');
    await until('the send to wait', hold.isHolding);
    const exit = replicas[0].stop('SIGTERM');
    await sleep(2000);
    await expect(call(`${replicas[0].url}/healthz`, { dispatcher: from('127.0.0.1') })).rejects.toThrow('ECONNREFUSED');
    await hold.release();
    expect([(await underWay).status, await exit]).toEqual([202, 0]);
    await replicas[0].start();
  });

  test('replicas behind nginx restart in turn without one failed request', async () => {
    const nginx = await scratch.nginx(replicas);
    const hs = new Pushizo({ apiKey: tenant.apiKey, appId: tenant.appId, baseUrl: nginx.url, maxRetries: 0 });
    const outcomes = [];
    let restarting = true;
    const loops = Array.from({ length: 4 }, async () => {
      while (restarting) {
        const sent = hs.notifications.create({
          target: { include_external_ids: [userName(0)] },
          contents: { en: 'Hi' },
        });
        outcomes.push(await sent.then(({ status }) => status, String));
        await sleep(25);
      }
    });
    for (const replica of replicas) {
      expect(await replica.stop('SIGTERM')).toBe(0);
      await replica.start();
    }
    restarting = false;
    await Promise.all(loops);
    expect([...new Set(outcomes)]).toEqual(['queued']);
  });
});

test('metrics count requests, and are not given to a forwarded request', async () => {
  for (const _ of [1, 2]) await send(replicas[0], tenant, 'counted');
  const { text } = await call(`${replicas[0].url}/metrics`);
  expect(text).toMatch(/^pushizo_requests_total\{route="notifications.create",status="202",code=""\} [1-9]/m);
  expect(text).toMatch(/^pushizo_idempotent_replays_total 1$/m);
  expect(text).toMatch(/^pushizo_component_up\{component="redis"\} 1$/m);
  expect(text).toMatch(/^pushizo_background_lag_seconds \d/m);
  expect((await call(`${replicas[0].url}/metrics`, { headers: { 'x-forwarded-for': '127.0.0.2' } })).status).toBe(404);
});

test('the log is JSON, with request ids, and without secrets, addresses or errors', async () => {
  const [replica] = replicas;
  const path = `/v1/apps/${tenant.appId}/users/by/external_id/ada%40example.com?token=ada`;
  const { headers } = await call(replica.url + path, { headers: bearer(tenant.apiKey) });
  const line = () => logLines(replica).find(({ request_id }) => request_id === headers['x-request-id']);
  await until('the log line', line);
  expect(line()).toMatchObject({ level: 'info', method: 'GET', code: headers['x-hs-error-code'], ip: '127.0.0.1' });
  for (const secret of [tenant.apiKey, PASSWORD, SECRET_KEY, 'example.com', 'token='])
    expect(replica.log).not.toContain(secret);
  const lines = replicas.flatMap(logLines);
  expect(lines.filter(({ level }) => level === 'error')).toEqual([]);
  expect(lines.map(({ msg }) => msg)).toEqual(
    expect.arrayContaining(['The database answers again', 'Redis answers again']),
  );
});
