import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { adminCommands } from '../src/commands/admin/index.ts';
import { defaultPlans } from '../src/core/plans.ts';
import { readPlans } from '../src/core/plans-file.ts';
import { startServer } from '../src/index.ts';
import { startServing } from '../src/serve.ts';
import { httpClient } from './support.ts';

const cli = ['--import', 'tsx', join(import.meta.dirname, '../src/cli.ts')];

function scratch(name) {
  const folder = mkdtempSync(join(tmpdir(), 'pushizo-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

/** Runs a command in this process, which is far quicker than starting one. */
async function admin(database, group, ...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    const command = adminCommands.find((candidate) => candidate.name() === group);
    await command.parseAsync([...args, '--database', database], { from: 'user' });
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

const serving = (database, settings = {}) =>
  startServing({ host: '127.0.0.1', port: 0, database, plans: defaultPlans, webhooksLoopbackOnly: true, ...settings });

test('serve starts empty, and the admin commands take effect while it runs', async () => {
  const database = scratch('real.db');
  const child = spawn(process.execPath, [...cli, 'serve', '--port', '0', '--database', database]);
  onTestFinished(() => void child.kill());
  const url = String((await once(child.stdout, 'data'))[0]).match(/^PUSHIZO_BASE_URL=(.+)/)[1];
  const run = (...args) => admin(database, ...args);
  expect(statSync(`${database}.secret`).mode & 0o777).toBe(0o600);
  expect(await run('org', 'list')).not.toContain('org_');
  expect(await run('org', 'create', 'Example Shop')).toContain('example-shop');
  const org = 'example-shop';
  const [, apiKey] = (await run('key', 'create', org)).split('=');
  const { call, refusal } = httpClient({ url, apiKey });
  const app = await call('apps.create', { body: { name: 'Shop' } });
  const post = async (path) =>
    (await fetch(url + path, { method: 'POST', headers: { authorization: `Bearer ${apiKey}` } })).status;
  expect([await post('/_sandbox/reset'), await post('/console/api/session')]).toEqual([404, 200]);
  const hook = { url: 'http://localhost:1/', events: ['user.created'] };
  expect((await refusal('webhooks.create', { path: { app_id: app.id }, body: hook })).message).toContain(
    'not a public',
  );

  await run('member', 'add', org, 'Ops@example.com', '--role', 'owner', '--apps', app.id);
  await expect(run('member', 'add', org, 'ops@example.com')).rejects.toThrow('already a member');
  expect((await call('organization.members')).data).toMatchObject([{ email: 'ops@example.com', app_scopes: [app.id] }]);
  await run('member', 'remove', org, 'ops@example.com');
  expect(await run('member', 'list', org)).not.toContain('ops@');

  await run('org', 'trial', org, 'growth', '--days', '3');
  expect(await call('organization.usage')).toMatchObject({ plan_code: 'growth', trialing: true });
  await run('org', 'end-trial', org);
  expect((await call('organization.usage')).plan_code).toBe('free');
  await expect(run('org', 'set-plan', org, 'gold')).rejects.toThrow('The plans are: free, starter');
  await run('org', 'set-plan', org, 'starter');
  await run('org', 'suspend', org);
  expect((await refusal('apps.list')).status).toBe(403);
  await run('org', 'resume', org);
  const secret = await run('secrets', 'sdk', app.id);
  const rotated = await run('secrets', 'sdk', app.id, '--rotate');
  expect([rotated === secret, await run('secrets', 'sdk', app.id)]).toEqual([false, rotated]);
  const { data } = await call('organization.auditLogs', { query: { action: 'organization.suspend' } });
  expect(data).toMatchObject([{ actor_type: 'system' }]);

  await run('key', 'revoke', org, (await run('key', 'list', org)).match(/key_\w+/)[0]);
  expect((await refusal('apps.list')).status).toBe(401);
  child.kill();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('serve refuses a demo database, an undefined plan and another encryption key', async () => {
  const [demo, real, file] = ['demo.db', 'real.db', 'plans.json'].map(scratch);
  await (await startServer({ database: demo })).close();
  await expect(serving(demo)).rejects.toThrow("a sandbox's");
  writeFileSync(file, JSON.stringify({ gold: defaultPlans.enterprise }));
  await admin(real, 'org', 'create', 'Shop', '--plan', 'gold', '--plans', file);
  await expect(serving(real)).rejects.toThrow('"gold"');
  const plans = await readPlans(file);
  await (await serving(real, { plans })).close();
  const rekeyed = { plans, secretKey: 'n'.repeat(32) };
  await expect(serving(real, rekeyed)).rejects.toThrow('another key');
  await admin(real, 'secrets', 'reset', '--yes');
  await (await serving(real, rekeyed)).close();
});

test('a failing command prints one plain line', async () => {
  const child = execFile(process.execPath, [...cli, 'org', 'list', '--database', scratch('missing.db')]);
  const [output, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([code, output.join('')]).toEqual([1, expect.stringMatching(/^error: There is no database at .*\n$/)]);
});

test('a plans file is laid over the built-in plans, and its faults are named', async () => {
  const file = scratch('plans.yaml');
  const read = (content) => {
    writeFileSync(file, content);
    return readPlans(file);
  };
  const text = 'free:\r\n  subscribers: 25_000\r\n  apps: null\r\n';
  const free = { ...defaultPlans.free, subscribers: 25_000, apps: null };
  for (const content of [text, Buffer.from(`\uFEFF${text}`, 'utf16le')])
    expect(await read(content)).toEqual({ ...defaultPlans, free });
  for (const [content, cause] of [
    ['', 'must be a map'],
    ['free:\n  subscribers: 10.000', 'free.subscribers must be a whole number'],
    ['free:\n  subscribers:', 'free.subscribers must be a whole number'],
    ['free:\n  retention_days: 0', 'from 1 to'],
    ['free:\n  subscriber: 1', 'free.subscriber is not a field'],
    ['free:\n  features: [journey]', 'must be a list out of journeys'],
    ['gold:\n  apps: 1', 'also needs api_rps'],
    ['free: {apps: 1}\nfree: {apps: 2}', 'duplicated mapping key'],
  ])
    await expect(read(content)).rejects.toThrow(cause);
});
