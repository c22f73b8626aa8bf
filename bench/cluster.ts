// Keyed sends through `pushizo-server serve` with durable commits, on SQLite and on PostgreSQL with Redis.
// Usage: cluster.ts [--memory SECONDS]. With --memory, one replica is kept under load and its memory is sampled.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Pool } from 'undici';
import { query, readSqlite, Scratch } from '../packages/contract-tests/src/cluster/scratch.ts';
import { type Service, until } from '../packages/contract-tests/src/cluster/service.ts';
import { createTenant, storeFlags, userName } from '../packages/contract-tests/src/cluster/tenant.ts';
import { totals } from './cluster/costs.ts';
import { insertsLike, type Load, postgresFloor, type Read, sqliteFloor } from './cluster/floor.ts';
import { exchange } from './support/load.ts';
import { elapsed, figure, interleave, median, table, throughput } from './support/measure.ts';

const LOAD: Load = { concurrency: 64, ms: 2000 };
const USERS = 200;
const MEMORY_SAMPLES = 10;
const { memory } = parseArgs({ options: { memory: { type: 'string' } } }).values;
if (memory !== undefined && !(Number(memory) > 0)) throw new Error('--memory takes seconds, such as 300.');
const scratch = new Scratch();

async function startServers(database: string, count: number, read: Read, ...flags: string[]) {
  const store = storeFlags(scratch, database);
  const first = await scratch.replica(...store, ...flags);
  const { apiKey, appId } = await createTenant(scratch, store, first.url, { users: USERS });
  const others = await Promise.all(Array.from({ length: count - 1 }, () => scratch.replica(...store, ...flags)));

  /** The time until the last message is delivered counts, so a growing backlog cannot pass for speed. */
  async function send(load: Load): Promise<{ rate: number; latencies: number[] }> {
    const pools = [first, ...others].map(({ url }) => new Pool(url));
    const latencies: number[] = [];
    let n = 0;
    const one = async (): Promise<void> => {
      const headers = {
        authorization: `Bearer ${apiKey}`,
        'content-type': 'application/json',
        'idempotency-key': randomUUID(),
      };
      const target = { include_external_ids: [userName(++n % USERS)] };
      const body = JSON.stringify({ app_id: appId, target, contents: { en: `Order ${n} is on its way.` } });
      const pool = pools[n % count] as Pool;
      latencies.push(await elapsed(() => exchange(pool, { method: 'POST', path: '/v1/notifications', headers, body })));
    };
    const waiting = "select 1 from deliveries where lane = 'express' and due_at is not null limit 1";
    const ms = await elapsed(async () => {
      await throughput(one, load);
      await until('the deliveries', async () => (await read(waiting)).length === 0, 600_000);
    });
    await Promise.all(pools.map((pool) => pool.close()));
    return { rate: (latencies.length * 1000) / ms, latencies };
  }
  return { first, send, read };
}

async function startOnPostgres(postgres: Service, redis: Service, name: string, count: number) {
  const url = postgres.url.replace(/postgres$/, name);
  if (url !== postgres.url) await query(postgres.url, `create database ${name}`);
  return startServers(url, count, (sql) => query(url, sql), '--redis', redis.url);
}

async function watchMemory(postgres: Service, redis: Service, seconds: number): Promise<void> {
  const { first, send } = await startOnPostgres(postgres, redis, 'postgres', 1);
  const rows: [seconds: number, rate: number, resident: number, heap: number][] = [];
  const start = performance.now();
  while (rows.length < MEMORY_SAMPLES) {
    const { rate } = await send({ ...LOAD, ms: (seconds * 1000) / MEMORY_SAMPLES });
    const metrics = await (await fetch(`${first.url}/metrics`)).text();
    const megabytes = (name: string): number => Number(new RegExp(`^${name} (\\d+)`, 'm').exec(metrics)?.[1]) / 2 ** 20;
    const sizes = [megabytes('process_resident_memory_bytes'), megabytes('nodejs_heap_size_used_bytes')] as const;
    rows.push([(performance.now() - start) / 1000, rate, ...sizes]);
  }
  const resident = rows.map((row) => row[2]);
  console.log(table(['Seconds', 'Sends a second', 'Resident, MB', 'Heap in use, MB'], rows));
  const growth = median(resident.slice(-3)) / median(resident.slice(1, 4));
  console.log(`\nResident memory at the end is ${figure(growth)} times that after the warm-up. Target: 1.1 or less.`);
}

async function compare(postgres: Service, redis: Service): Promise<void> {
  const [file, floorFile] = [join(scratch.folder, 'pushizo.db'), join(scratch.folder, 'floor.db')];
  const floorUrl = postgres.url.replace(/postgres$/, 'floor');
  await query(postgres.url, 'create database floor');
  const [sqlite, one, two] = await Promise.all([
    startServers(file, 1, async (sql) => readSqlite(file, sql)),
    startOnPostgres(postgres, redis, 'postgres', 1),
    startOnPostgres(postgres, redis, 'two', 2),
    ...[floorUrl, floorFile].map((database) => scratch.command('org', 'create', 'Floor', '--database', database)),
  ]);
  for (const { send } of [sqlite, one, two]) await send({ ...LOAD, ms: 4000 });
  const sqliteInserts = await insertsLike(sqlite.read, () => '?');
  const postgresInserts = await insertsLike(one.read, (position) => `$${position}`);

  const latencies = { sqlite: [] as number[], one: [] as number[], two: [] as number[] };
  const measure = (name: keyof typeof latencies) => async (): Promise<number> => {
    const result = await { sqlite, one, two }[name].send(LOAD);
    latencies[name] = latencies[name].concat(result.latencies);
    return result.rate;
  };
  const rates = await interleave(
    {
      sqlite: measure('sqlite'),
      sqliteFloor: () => sqliteFloor(floorFile, sqliteInserts, { ...LOAD, ms: 1000 }),
      one: measure('one'),
      two: measure('two'),
      postgresFloor: () => postgresFloor(floorUrl, postgresInserts, { ...LOAD, ms: 1000 }),
    },
    { rounds: 3, warmUp: 0 },
  );
  const row = (label: string, name: keyof typeof latencies, floor: number, target: string): (string | number)[] => {
    const sorted = latencies[name].toSorted((a, b) => a - b);
    const p99 = sorted[Math.floor(sorted.length * 0.99)] ?? Number.NaN;
    return [label, rates[name], median(sorted), p99, floor, rates[name] / floor, target];
  };
  console.log(
    table(
      [`Keyed sends, ${LOAD.concurrency} at once`, 'A second', 'p50, ms', 'p99, ms', 'Bare inserts', 'Ratio', 'Target'],
      [
        row('SQLite', 'sqlite', rates.sqliteFloor, '0.5'),
        row('PostgreSQL, one replica', 'one', rates.postgresFloor, '0.5, and 2,000 a second'),
        row('PostgreSQL, two replicas', 'two', rates.postgresFloor, '0.5, and 2,000 a second'),
      ],
    ),
  );

  await query(postgres.url, 'create extension pg_stat_statements');
  const before = await totals(postgres, redis, one.first);
  const sends = (await one.send({ ...LOAD, ms: 4000 })).latencies.length;
  const after = Object.entries(await totals(postgres, redis, one.first));
  const costs = after.map(([name, total]) => [name, (total - (before[name] ?? 0)) / sends]);
  console.log(`\n${table(['One send and its delivery, on PostgreSQL', 'Cost'], costs)}`);
}

try {
  const settings = { shared_preload_libraries: 'pg_stat_statements' };
  const [postgres, redis] = await Promise.all([scratch.postgres(settings), scratch.redis()]);
  await (memory ? watchMemory(postgres, redis, Number(memory)) : compare(postgres, redis));
} finally {
  await scratch.close();
}
