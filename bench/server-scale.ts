// Usage: server-scale.ts [USERS]. How the server's costs grow, up to 1,000,000 users by default, on durable SQLite.
import { gzipSync } from 'node:zlib';
import type { Pushizo } from '@pushizo/node';
import { timeEveryOperation } from './support/every-operation.ts';
import { elapsed, figure, interleave, table } from './support/measure.ts';
import { launchSandbox, newDatabase, type RunningSandbox, until } from './support/sandbox.ts';

const large = Number(process.argv[2] ?? 1_000_000);
const sizes = [large / 100, large / 10, large];

/** Times long work, and meanwhile how long a small request takes to be answered. */
async function watched(
  sandbox: RunningSandbox,
  work: (hs: Pushizo) => Promise<void>,
  users: number,
): Promise<(string | number)[]> {
  const hs = sandbox.client;
  const waits: number[] = [];
  let done = false;
  const watching = until(
    async () => waits.push(await elapsed(() => hs.users.getByExternalId('user_42'))) > 0 && done,
    50,
  );
  const took = await elapsed(() => work(hs));
  done = true;
  await watching;
  waits.sort((a, b) => a - b);
  return [
    users,
    took / 1000,
    (took * 1000) / users,
    sandbox.peakMegabytes(),
    waits[waits.length >> 1] ?? 0,
    waits.at(-1) ?? 0,
  ];
}

async function importUsers(hs: Pushizo, file: Buffer, users: number): Promise<void> {
  const { id } = await hs.imports.create({ type: 'csv_users', file });
  await until(async () => (await hs.imports.get(id)).completed_at !== null, 100);
  const { stats } = await hs.imports.get(id);
  if (stats.created_users !== users) throw new Error(`The import went wrong: ${JSON.stringify(stats)}`);
}

async function sendToSegment(hs: Pushizo, users: number): Promise<void> {
  const segment = await hs.segments.create({
    name: 'Imported',
    definition: { all: [{ field: 'tag:bucket', op: 'exists' }] },
  });
  const { id } = await hs.notifications.create({
    target: { included_segments: [segment.id] },
    contents: { en: 'Hello, {{ user.tags.name }}' },
  });
  await until(async () => (await hs.notifications.get(id)).status === 'completed', 100);
  const { counts } = await hs.notifications.get(id);
  if (counts.sent !== users) throw new Error(`The send went wrong: ${JSON.stringify(counts)}`);
}

const bulk: (string | number)[][] = [];
const databases: string[] = [];
for (const users of sizes) {
  const rows = Array.from({ length: users }, (_, n) => `u${n},u${n}@example.com,Name ${n},${n % 100}\n`);
  const file = gzipSync(`external_id,email,name,bucket\n${rows.join('')}`);
  const database = newDatabase();
  databases.push(database);
  const steps = {
    Import: (hs: Pushizo) => importUsers(hs, file, users),
    'Send to a segment': (hs: Pushizo) => sendToSegment(hs, users),
  };
  for (const [name, step] of Object.entries(steps)) {
    const sandbox = await launchSandbox(database);
    bulk.push([name, ...(await watched(sandbox, step, users))]);
    await sandbox.stop();
  }
}
const bulkHeader = [
  'Work',
  'Users',
  'Seconds',
  'µs a user',
  'Peak MB (under 300)',
  'Other requests, median ms',
  'Slowest, ms',
];
console.log(
  `${table(
    bulkHeader,
    bulk.slice(2).sort((a, b) => `${a[0]}`.localeCompare(`${b[0]}`)),
  )}\n`,
);

const [few, many] = [await launchSandbox(databases[0]), await launchSandbox(databases[2])];
const someone = (): string => `u${Math.floor((Math.random() * large) / 100)}`;
const calls: Record<string, (hs: Pushizo, bigSend: string) => PromiseLike<unknown>> = {
  'A page of users': (hs) => hs.users.list(),
  'A page of deliveries': (hs, bigSend) => hs.notifications.deliveries(bigSend),
  'A look-up': (hs) => hs.users.getByExternalId(someone()),
  'A single send': (hs) =>
    hs.notifications.create({ target: { include_external_ids: [someone()] }, contents: { en: 'Hello' } }),
};
const small = [];
for (const [name, call] of Object.entries(calls)) {
  const timer = async (sandbox: RunningSandbox): Promise<() => Promise<number>> => {
    const hs = sandbox.client;
    const bigSend = `${(await hs.notifications.list({ sort: 'created_at', limit: 1 })).data[0]?.id}`;
    return () => elapsed(() => call(hs, bigSend));
  };
  const ms = await interleave({ few: await timer(few), many: await timer(many) }, { rounds: 200, warmUp: 50 });
  small.push([name, ms.few, ms.many, ms.many / ms.few]);
}
console.log(
  `${table(['Work', `${figure(large / 100)} users, ms`, `${figure(large)} users, ms`, 'Ratio (at most 2)'], small)}\n`,
);

await few.stop();
const timings = (await timeEveryOperation(many)).sort((a, b) => b.ms - a.ms);
const slow = timings.filter(({ ms }) => ms >= 100);
console.log(
  table(
    [`Operations that take 100 ms or more with ${figure(large)} users`, 'ms'],
    slow.map(({ id, ms }) => [`\`${id}\``, ms]),
  ),
);
const refused = timings.filter(({ status }) => status >= 300).map(({ id, status }) => `${id} (${status})`);
console.log(`\nOf ${timings.length} operations, these were timed only as refusals: ${refused.join(', ') || 'none'}.`);
await many.stop();
