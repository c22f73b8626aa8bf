import { apiHeaders, send } from '@pushizo/faults';
import { operations } from '@pushizo/openapi';
import { expect, it, onTestFinished } from 'vitest';
import { startMock, startProxy } from '../src/index.ts';
import { listen } from '../src/listen.ts';
import { call, operation } from './support.ts';

async function proxyTo(server) {
  const proxy = await startProxy(server.url);
  onTestFinished(() => Promise.all([proxy.close(), server.close()]));
  return proxy;
}

const get = operation('notifications.get');
const { example } = get.success.content['application/json'];

function answering({ status = 200, headers = {}, body = JSON.stringify(example) }) {
  const all = Object.entries({ ...apiHeaders(), 'content-type': 'application/json', ...headers });
  return listen(
    (_req, res) => send(res, { status, headers: Object.fromEntries(all.filter(([, value]) => value)), body }),
    {},
  );
}

it('finds nothing in a server that keeps the contract', async () => {
  const proxy = await proxyTo(await startMock());
  for (const each of operations.filter(({ id }) => /^(notifications|imports|system)\./.test(id))) {
    expect((await call(proxy.url, each)).status, each.id).toBe(each.successStatus);
  }
  expect((await call(proxy.url, operation('analytics.messages'), { query: 'format=csv' })).status).toBe(200);
  expect((await call(proxy.url, get, { headers: { prefer: 'code=429' } })).status).toBe(429);
  expect((await call(proxy.url, get, { query: 'typo=1' })).status).toBe(400);
  expect((await fetch(`${proxy.url}/v1/nothing`)).status).toBe(404);
  expect(proxy.departures).toEqual([]);
});

it.each([
  [{ status: 201 }, 'Unable to match the returned status code'],
  [{ headers: { 'x-request-id': '' } }, "required property 'x-request-id'"],
  [{ headers: { 'x-ratelimit-limit': 'many' } }, 'x-ratelimit-limit must be integer'],
  [{ headers: { 'content-type': 'text/html' } }, 'does not match'],
  [{ body: '{' }, 'cannot be read'],
  [{ body: 'null' }, 'must be object'],
  [{ body: JSON.stringify({ ...example, id: undefined }) }, "required property 'id'"],
  [{ body: JSON.stringify({ ...example, created_at: 'yesterday' }) }, 'created_at must match format'],
  [{ status: 404, body: '{"error":{"code":"HS_NOT_FOUND"}}' }, "required property 'message'"],
])('reports a departure, and passes the answer on (%#)', async (answer, message) => {
  const proxy = await proxyTo(await answering(answer));
  const response = await call(proxy.url, get);
  expect(await response.text()).toBe(answer.body ?? JSON.stringify(example));
  expect(proxy.departures).toContainEqual({
    operation: get.id,
    method: 'GET',
    path: new URL(response.url).pathname,
    status: answer.status ?? 200,
    message: expect.stringContaining(message),
  });
});

it('reports a server that accepts what it should refuse', async () => {
  const proxy = await proxyTo(await answering({}));
  await call(proxy.url, get, { query: 'typo=1' });
  await fetch(`${proxy.url}/v1/nothing`);
  await fetch(`${proxy.url}/console`);
  expect(proxy.departures.map(({ message }) => message)).toEqual([
    'The server accepted a request that the contract refuses: typo: is not a known query parameter',
    'The contract has no such operation.',
  ]);
});

it('passes on a dropped connection, and names a server that is away', async () => {
  const mock = await startMock();
  const proxy = await proxyTo(mock);
  for (const kind of ['drop_before', 'truncate']) {
    mock.faults.add({ operation: '*', kind });
    await expect(call(proxy.url, get)).rejects.toThrow('fetch failed');
  }
  await mock.close();
  expect((await (await call(proxy.url, get)).json()).error.message).toContain(`cannot reach ${mock.url}`);
  await expect(startProxy('localhost:4000')).rejects.toThrow('must start with http://');
});
