// These run the built package, from a folder that has no node_modules above it.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { key } from './support.ts';

const folder = mkdtempSync(join(tmpdir(), 'pushizo-mock-'));
for (const name of [...manifest.files, 'package.json']) {
  cpSync(join(import.meta.dirname, '..', name), join(folder, name), { recursive: true });
}
const cli = join(folder, manifest.bin['pushizo-mock']);
afterAll(() => rmSync(folder, { recursive: true }));

async function start(...args) {
  const child = spawn(process.execPath, [cli, ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const line = async () => (await lines.next()).value;
  const stop = async () => child.kill() && (await once(child, 'exit'))[0];
  return { url: (await line()).replace('PUSHIZO_BASE_URL=', ''), line, stop };
}

it('has no dependencies, and keeps the notices of what it bundles', () => {
  expect(manifest.dependencies).toBeUndefined();
  const notices = readFileSync(join(folder, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  expect(notices).toMatch(/Name: @stoplight\/prism-http.*Apache License/s);
  expect(notices).not.toContain('scarf');
});

it('serves the mock, and the proxy in front of it', async () => {
  const mock = await start('--port', '0', '--dynamic');
  const proxy = await start('proxy', mock.url, '--port', '0');
  const list = (query = '') => fetch(`${proxy.url}/v1/notifications${query}`, { headers: key });
  expect((await (await list()).json()).next_cursor).toBe('page_2');
  expect((await list('?limit=201')).status).toBe(400);

  const body = JSON.stringify({ operation: '*', kind: 'gateway', status: 504 });
  await fetch(`${mock.url}/_sandbox/faults`, { method: 'POST', headers: key, body });
  expect((await list()).status).toBe(504);
  expect(await proxy.line()).toMatch(/^GET \/v1\/notifications 504: Unable to match the returned status code/);

  const second = promisify(execFile)(process.execPath, [cli, '--port', new URL(mock.url).port]);
  await expect(second).rejects.toThrow('is in use. Choose another with --port');
  expect([await proxy.stop(), await mock.stop()]).toEqual([1, 0]);
});
