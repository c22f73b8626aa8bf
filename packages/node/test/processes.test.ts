// The built package, in processes of its own, against the reference server.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type ServerOptions, startServer } from '@pushizo/server';
import { expect, onTestFinished, test } from 'vitest';

async function startRunner(options: ServerOptions) {
  const server = await startServer(options);
  onTestFinished(() => server.close());
  const env = { PUSHIZO_BASE_URL: server.url, PUSHIZO_API_KEY: server.apiKey, PUSHIZO_APP_ID: server.appId };
  const run = async (script: string) => {
    const args = [
      '--input-type=module',
      '-e',
      `import Pushizo from '@pushizo/node'; const hs = new Pushizo(); ${script}`,
    ];
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, {
      cwd: join(import.meta.dirname, '..'),
      env,
    });
    expect(stderr).toBe('');
    return JSON.parse(stdout);
  };
  return { run, faults: server.faults };
}

test("four processes that share a key on Free's limit lose no call", async () => {
  const { run } = await startRunner({ plan: 'free' });
  const burst = `
    const body = { target: { include_external_ids: ['user_42'] }, contents: { en: 'Hi' } };
    const signal = new AbortController().signal;
    const receipts = await Promise.all(Array.from({ length: 25 }, () => hs.notifications.create(body, { signal })));
    console.log(JSON.stringify(receipts.map(({ id }) => id)));`;
  const ids = await Promise.all([1, 2, 3, 4].map(() => run(burst)));
  expect(new Set(ids.flat()).size).toBe(100);
  expect(await run('console.log((await hs.notifications.list({ limit: 200 })).data.length)')).toBe(100);
});

test('undici loads on the first call, and an idle client holds no socket or timer that keeps a process alive', async () => {
  const { run, faults } = await startRunner({});
  // After a timeout, undici opens a connection that it never uses.
  await faults.add({ operation: 'notifications.list', kind: 'stall' });
  const report = await run(`
    const { cache } = (await import('node:module')).createRequire(process.cwd());
    const loaded = () => Object.keys(cache).some((file) => file.includes('undici'));
    const before = loaded();
    await hs.users.list();
    await hs.notifications.list({}, { timeoutMs: 200, maxRetries: 0 }).catch(() => {});
    await hs.users.list();
    // Shorter than any keep-alive. Not being referenced, it fires only if something else holds the process.
    let held = false;
    setTimeout(() => { held = true; }, 3000).unref();
    process.on('exit', () => console.log(JSON.stringify({ before, after: loaded(), held })));`);
  expect(report).toEqual({ before: false, after: true, held: false });
});
