// The reference server on SQLite with durable commits, beside stock Prism, which stores nothing; and the sandbox's set-up.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installPrism, type Launched, launch, launchPrism, root } from './support/launch.ts';
import { requestsPerSecond } from './support/load.ts';
import { elapsed, interleave, table } from './support/measure.ts';
import { launchSandbox, newDatabase, serverCommand, until } from './support/sandbox.ts';

const LOAD = { concurrency: 50, ms: 2000 };

installPrism();
const [sandbox, prism] = [await launchSandbox(), await launchPrism()];
const hs = sandbox.client;
const body = JSON.stringify({
  app_id: sandbox.appId,
  target: { include_external_ids: ['user_42'], channels: ['ios_push'] },
  headings: { en: 'Your order is on its way' },
  contents: { en: 'It arrives tomorrow.' },
});
const sendsTo = (url: string): Promise<number> =>
  requestsPerSecond(
    url,
    () => ({
      method: 'POST',
      path: '/v1/notifications',
      headers: {
        authorization: `Bearer ${sandbox.apiKey}`,
        'content-type': 'application/json',
        'idempotency-key': randomUUID(),
      },
      body,
    }),
    LOAD,
  );

const sends = await interleave(
  {
    // The time until the last message is delivered counts, so a growing backlog cannot pass for speed.
    async ours() {
      const rate = await sendsTo(sandbox.baseUrl);
      const lag = await elapsed(() =>
        until(async () => (await hs.notifications.list({ limit: 1 })).data[0]?.status === 'completed'),
      );
      return (rate * LOAD.ms) / (LOAD.ms + lag);
    },
    prism: () => sendsTo(prism.url),
  },
  { warmUp: 2 },
);
await Promise.all([sandbox.stop(), prism.stop()]);

async function firstAnswer(start: () => Promise<Launched>): Promise<number> {
  const began = performance.now();
  const server = await start();
  await (await fetch(`${server.url}/healthz`)).text();
  const took = performance.now() - began;
  await server.stop();
  return took;
}

const start = await interleave(
  {
    ours: () => firstAnswer(() => launch(serverCommand, 'dev', '--database', newDatabase())),
    prism: () => firstAnswer(launchPrism),
  },
  { rounds: 3, warmUp: 0 },
);

const built: typeof import('@pushizo/server') = await import(
  pathToFileURL(join(root, 'packages/server/dist/index.js')).href
);
const first = await built.startServer();
const inProcess = await interleave(
  {
    reset: () => elapsed(first.reset),
    async start() {
      const began = performance.now();
      const further = await built.startServer();
      const took = performance.now() - began;
      await further.close();
      return took;
    },
  },
  { rounds: 9, warmUp: 0 },
);
await first.close();

console.log(
  table(
    ['Work', 'Ours', 'Stock Prism', 'Ratio', 'Target'],
    [
      [
        'Keyed sends a second, delivered, 50 connections',
        sends.ours,
        sends.prism,
        sends.ours / sends.prism,
        '3 or more',
      ],
      ['Process start to first answer, ms', start.ours, start.prism, start.ours / start.prism, '0.33 or less'],
      ['A further `startServer()`, ms', inProcess.start, '', '', 'under 100'],
      ['`reset()`, ms', inProcess.reset, '', '', 'under 20'],
    ],
  ),
);
