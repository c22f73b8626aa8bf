import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { root } from '../workspace.ts';

async function start(database) {
  const args = ['--import', 'tsx', 'scripts/start.ts', '--port', '0', '--database', database];
  const child = spawn(process.execPath, args, { cwd: root, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill());
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  await vi.waitUntil(() => output.includes('still serving'), { timeout: 50_000 });
  const printed = Object.fromEntries(
    [...output.matchAll(/^PUSHIZO_(\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]),
  );
  const send = () =>
    fetch(`${printed.BASE_URL}/v1/notifications`, {
      method: 'POST',
      headers: { authorization: `Bearer ${printed.API_KEY}`, 'content-type': 'application/json' },
      body: JSON.stringify({
        app_id: printed.APP_ID,
        idempotency_key: 'order-1001',
        target: { include_external_ids: ['user_42'], channels: ['ios_push', 'android_push', 'web_push'] },
        contents: { tr: 'Takip bağlantısı içeride' },
      }),
    });
  return { output, printed, send, stop: () => child.kill() && once(child, 'exit') };
}

test('npm start sends once, keeps serving, and keeps its key and data across a restart', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pushizo-start-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const database = join(folder, 'sandbox.db');

  const first = await start(database);
  expect(first.output).toContain(`${first.printed.BASE_URL}/docs`);
  expect(first.output).toMatch(
    /first call: +(msg_\w+)\n +second call: +\1\n +stored: +1 message\n.*ios_push delivered/,
  );
  const response = await first.send();
  const receipt = await response.json();
  expect([response.status, receipt]).toEqual([
    202,
    { id: receipt.id, status: 'queued', recipients_estimate: 3, external_id_missing: [] },
  ]);
  expect(await first.stop()).toEqual([0, null]);
  expect(statSync(`${database}.key`).mode & 0o077).toBe(0);

  const second = await start(database);
  expect([second.printed.API_KEY, second.printed.APP_ID]).toEqual([first.printed.API_KEY, first.printed.APP_ID]);
  expect(await (await second.send()).json()).toEqual(receipt);
  await second.stop();
});
