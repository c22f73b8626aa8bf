// Runs the sandbox, sends one notification twice through the SDK, and keeps serving. Arguments go to `pushizo-server dev`.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pushizo } from '@pushizo/node';
import { root } from './workspace.ts';

const DELIVERY_WAIT_MS = 10_000;

async function sendTwice(hs: Pushizo, appId: string): Promise<void> {
  const notification = {
    target: { include_external_ids: ['user_42'], channels: ['ios_push', 'android_push', 'web_push'] },
    headings: { tr: 'Siparişiniz yola çıktı' },
    contents: { tr: 'Takip bağlantısı içeride' },
    url: 'https://example.com/orders/1001',
    data: { order_id: '1001' },
  } satisfies Parameters<typeof hs.notifications.create>[0];
  const idempotencyKey = `demo-${randomUUID()}`;

  console.log(`\nSending user_42 one notification twice, with the idempotency key ${idempotencyKey}`);
  const first = await hs.notifications.create(notification, { idempotencyKey });
  const second = await hs.notifications.create(notification, { idempotencyKey });
  console.log(`  first call:   ${first.id}\n  second call:  ${second.id}`);

  const deadline = Date.now() + DELIVERY_WAIT_MS;
  while ((await hs.notifications.get(first.id)).status !== 'completed' && Date.now() < deadline) await sleep(50);
  // A push counts as delivered once the device says so, and the demo user's devices are played here.
  for await (const { id } of hs.notifications.deliveries(first.id)) {
    await hs.request('POST', `/sdk/v1/apps/${appId}/deliveries/${id}/received`);
  }
  const stored = (await hs.notifications.list()).data.filter((message) => message.idempotency_key === idempotencyKey);
  const deliveries = (await hs.notifications.deliveries(first.id, { sort: 'created_at' })).data;
  console.log(`  stored:       ${stored.length} message`);
  console.log(`  deliveries:   ${deliveries.map(({ channel, status }) => `${channel} ${status}`).join(', ')}`);
}

const server = spawn(process.execPath, [join(root, 'packages/server/dist/cli.js'), 'dev', ...process.argv.slice(2)], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
server.on('exit', (code) => process.exit(code ?? 1));
process.on('SIGTERM', () => server.kill());
process.on('SIGINT', () => server.kill());

const printed = new Map<string, string>();
createInterface(server.stdout).on('line', (line) => {
  console.log(line);
  const [, name, value] = /^PUSHIZO_(\w+)=(.*)/.exec(line) ?? [];
  if (!name || !value || printed.set(name, value).size < 3) return;
  const hs = new Pushizo({
    baseUrl: printed.get('BASE_URL'),
    apiKey: printed.get('API_KEY'),
    appId: printed.get('APP_ID'),
  });
  // The server's last lines come first.
  sleep(0)
    .then(() => sendTwice(hs, `${printed.get('APP_ID')}`))
    .catch((error: Error) => console.error(`The demo send failed: ${error.message}`))
    .then(() => console.log('\nThe sandbox is still serving. Ctrl-C stops it.'));
});
