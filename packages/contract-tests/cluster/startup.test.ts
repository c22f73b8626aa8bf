import { readdirSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { PASSWORD, query } from '../src/cluster/scratch.ts';
import { freePort, until } from '../src/cluster/service.ts';
import { call, scratchForFile } from './support.ts';

const scratch = scratchForFile();
let [postgres, redis] = [];

beforeAll(async () => {
  [postgres, redis] = await Promise.all([scratch.postgres(), scratch.redis()]);
});

async function expectRefusal(flags, cause) {
  const { code, stderr } = await scratch
    .command('serve', '--port', '0', '--database', postgres.url, ...flags)
    .catch((error) => error);
  expect(stderr).toMatch(cause);
  expect([code, stderr.trim().split('\n').length]).toEqual([1, 1]);
  expect(stderr + readdirSync(scratch.folder)).not.toContain(PASSWORD);
}

test.each([
  [/--port.*0 to 65535/, () => ['--port', '99999']],
  [/port \d+ is taken/, () => ['--port', new URL(redis.url).port, '--redis', redis.url]],
  [/--log-level.*info/, () => ['--log-level', 'loud']],
  [/SQLite path, or a URL/, () => ['--database', postgres.url.replace('postgres:', 'postgre:')]],
  [/URL is not valid/, () => ['--database', postgres.url.replace(PASSWORD, `${PASSWORD}#/`)]],
  [/unknown option '--db=postgres:/, () => [`--db=${postgres.url}`]],
  [/pool_size/, () => ['--database', `${postgres.url}?pool_size=many`]],
  [/cannot be opened: password authentication failed/, () => ['--database', postgres.url.replace('@', '!@')]],
  [/cannot be opened: database "postgres2" does not exist/, () => ['--database', `${postgres.url}2`]],
  [/cannot be opened: connect ECONNREFUSED/, (port) => ['--database', postgres.url.replace(/:\d+\//, `:${port}/`)]],
  [/Redis URL must look like/, () => ['--redis', redis.url.replace('redis:', 'http:')]],
  [/Redis at .* refuses.*WRONGPASS/, () => ['--redis', redis.url.replace('@', '!@')]],
  [/Redis at .* refuses.*NOAUTH/, () => ['--redis', `redis://${new URL(redis.url).host}`]],
])('a start is refused in one line, without the password: %s', async (cause, flags) => {
  await expectRefusal(flags(await freePort()), cause);
});

test('a replica starts while Redis is down, and uses it once it is up', async () => {
  await redis.stop();
  const replica = await scratch.replica('--database', postgres.url, '--redis', redis.url);
  const status = async () => (await call(`${replica.url}/status.json`)).body.status;
  expect(await status()).toBe('degraded');
  await redis.start();
  await until('Redis', async () => (await status()) === 'operational');
});

test('a database from a newer release is refused', async () => {
  await scratch.command('org', 'list', '--database', postgres.url);
  await query(postgres.url, "insert into kysely_migration values ('9999-later', '2099-01-01T00:00:00.000Z')");
  await expectRefusal([], /from a newer release.*9999-later/);
});
