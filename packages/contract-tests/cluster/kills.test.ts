// Leases last minutes. So once the kills are over, the replicas start again with a clock that is past them all, and the
// sends that got no answer are resumed under their keys, as a caller would. No row is touched from outside.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pushizo } from '@pushizo/node';
import { expect, onTestFinished, test } from 'vitest';
import { query, readSqlite, Scratch } from '../src/cluster/scratch.ts';
import { until } from '../src/cluster/service.ts';
import { createTenant, storeFlags, userName } from '../src/cluster/tenant.ts';
import { countBy, logLines } from './support.ts';

const SENDS = 10_000;
const USERS = 100;
const CONCURRENCY = 32;
const KILLS = 12;
const timeout = 900_000;
const later = { NODE_OPTIONS: `--import=${new URL('later.mjs', import.meta.url)}` };

/** Every tenth send has three recipients. */
const recipientsOf = (n) => (n % 10 === 0 ? [n, n + 1, n + 2] : [n]).map((index) => userName(index % USERS));
const bodyOf = (n) => ({ target: { include_external_ids: recipientsOf(n) }, contents: { en: `Order ${n}` } });

/** Keeps the ids under which each event arrived. */
async function webhookReceiver() {
  const ids = new Map();
  const server = createServer(async (request, response) => {
    const { events } = await json(request).catch(() => ({ events: [] }));
    for (const { id, type, data } of events) {
      const event = `${type} ${(data.delivery ?? data.message).id}`;
      ids.set(event, (ids.get(event) ?? new Set()).add(id));
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, ids };
}

/** Sends them all, and starts each disaster in turn as the sends go by. Gives the id of each acknowledged send. */
async function sendThrough(disasters, hs) {
  const acknowledged = new Map();
  const calls = [];
  const stride = Math.ceil(SENDS / (disasters.length + 1));
  const begun = [];
  let [next, ended] = [0, 0];
  const lane = async () => {
    while (next < SENDS) {
      const n = next++;
      const stretch = Math.floor(n / stride);
      if (n % stride === 0) begun[stretch] = disasters[stretch - 1]?.();
      // Sends wait for the recovery once many are retrying, and before the next disaster, which must find them under way.
      if (n % stride > stride * 0.7 || calls.length - ended > 3 * CONCURRENCY) await begun[stretch];
      const call = hs.notifications.create(bodyOf(n), { idempotencyKey: `order-${n}` }).then(
        ({ id }) => acknowledged.set(n, id),
        (error) => expect(error.retryable, String(error)).toBe(true),
      );
      calls.push(call.finally(() => ended++));
      // A call that is retrying does not keep the others from their turn.
      await Promise.race([call, sleep(1000)]);
    }
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, lane));
  await Promise.all(calls);
  expect(begun.filter(Boolean)).toHaveLength(disasters.length);
  return acknowledged;
}

async function expectNothingLost({ scratch, store, url, replicas, disasters, read }) {
  const { apiKey, appId, hs: admin } = await createTenant(scratch, store, url, { users: USERS });
  const receiver = await webhookReceiver();
  const events = ['message.queued', 'delivery.sent', 'message.completed'];
  await admin.webhooks.create({ url: receiver.url, events, batch: true });
  let retries = 0;
  const hs = new Pushizo({ apiKey, appId, baseUrl: url, hooks: { onRetry: () => retries++ } });

  const acknowledged = await sendThrough(disasters, hs);
  const unanswered = SENDS - acknowledged.size;
  console.log(`${disasters.length} disasters caused ${retries} retries, and left ${unanswered} sends to resume.`);
  expect(retries).toBeGreaterThan(KILLS);
  expect(unanswered).toBeLessThan(SENDS / 4);

  await Promise.all(replicas.map((replica) => replica.stop()));
  await Promise.all(replicas.map((replica) => replica.start(later)));
  // Some that were acknowledged are repeated too, and must get the same message.
  const again = Array.from({ length: SENDS }, (_, n) => n).filter((n) => !acknowledged.has(n) || n % 20 === 0);
  await Promise.all(
    again.map(async (n) => {
      const { id } = await hs.notifications.create(bodyOf(n), { idempotencyKey: `order-${n}` });
      expect(id).toBe(acknowledged.get(n) ?? id);
      acknowledged.set(n, id);
    }),
  );
  const due = (table) => `select id from ${table} where due_at is not null limit 1`;
  for (const table of ['deliveries', 'webhook_deliveries'])
    await until(table, async () => (await sleep(250).then(() => read(due(table)))).length === 0, 300_000);

  const lines = async (sql) => (await read(sql)).map((row) => Object.values(row).join(' ')).sort();
  const sends = [...acknowledged];
  expect(await lines('select id, idempotency_key, status from messages')).toEqual(
    sends.map(([n, id]) => `${id} order-${n} completed`).sort(),
  );
  const recipients = sends.flatMap(([n, id]) => recipientsOf(n).map((user) => `${id} ${user}`)).sort();
  expect(await lines('select message_id, external_id from deliveries d join users u on u.id = d.user_id')).toEqual(
    recipients,
  );
  expect(await lines('select message_id, external_id from outbox')).toEqual(recipients);
  const { daily } = await hs.organization.usage();
  expect(daily.reduce((sum, { messages_sent }) => sum + messages_sent, 0)).toBe(recipients.length);
  expect([...receiver.ids.keys()].sort()).toEqual(
    [
      ...sends.flatMap(([, id]) => [`message.queued ${id}`, `message.completed ${id}`]),
      ...(await lines('select id from deliveries')).map((id) => `delivery.sent ${id}`),
    ].sort(),
  );
  expect(countBy(receiver.ids.values(), (ids) => ids.size)).toEqual({ 1: receiver.ids.size });
  expect(replicas.flatMap(logLines).filter(({ level }) => level === 'error')).toEqual([]);
}

const crash = (service) => () => service.stop().then(() => service.start());
const flags = ['--webhook-allow-host', '127.0.0.1', '--log-level', 'warn'];

function scratchForTest() {
  const scratch = new Scratch();
  onTestFinished(() => scratch.close());
  return scratch;
}

test('10,000 sends are each made once, while replicas, Redis and PostgreSQL are killed', { timeout }, async () => {
  const scratch = scratchForTest();
  const [postgres, redis] = await Promise.all([scratch.postgres(), scratch.redis()]);
  const store = storeFlags(scratch, postgres.url);
  const start = () => scratch.replica(...store, ...flags, '--redis', redis.url, '--trust-proxy', '127.0.0.1');
  const replicas = await Promise.all([start(), start()]);
  // All sends come from one address, and at its limit few would be under way when a kill comes.
  const { url } = await scratch.nginx(replicas, [[/rate=200r/, 'rate=100000r']]);
  const disasters = Array.from({ length: KILLS }, (_, n) => crash(replicas[n % 2]));
  disasters.splice(8, 0, crash(postgres));
  disasters.splice(4, 0, crash(redis));
  await expectNothingLost({ scratch, store, url, replicas, disasters, read: (sql) => query(postgres.url, sql) });
});

test('10,000 sends are each made once, while one SQLite server is killed', { timeout }, async () => {
  const scratch = scratchForTest();
  const file = join(scratch.folder, 'pushizo.db');
  const store = storeFlags(scratch, file);
  const server = await scratch.replica(...store, ...flags);
  const read = (sql) => readSqlite(file, sql);
  const disasters = Array.from({ length: KILLS }, () => crash(server));
  await expectNothingLost({ scratch, store, url: server.url, replicas: [server], disasters, read });
});
