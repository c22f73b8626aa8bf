import { once } from 'node:events';
import { createServer } from 'node:http';
import { Pushizo } from '@pushizo/node';
import { errorEnvelope } from '@pushizo/openapi';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { until } from '../src/cluster/service.ts';
import { createTenant, storeFlags } from '../src/cluster/tenant.ts';
import { bearer, call, expectLimit, from, scratchForFile } from './support.ts';

const scratch = scratchForFile();

function expectEnvelope({ status, headers, body }, expectedStatus, code) {
  expect(body).toEqual(errorEnvelope(code, expect.any(String), headers['x-request-id'], body.error.details));
  expect([status, headers['x-hs-error-code']]).toEqual([expectedStatus, code]);
}

describe('nginx, in front of servers that have no limits', () => {
  const dropped = [];
  const upstreams = [0, 1].map(() =>
    createServer((request, response) => {
      if (request.url !== '/v1/drop') return response.end();
      dropped.push(request.method);
      request.socket.destroy();
    }),
  );
  let nginx = null;
  beforeAll(async () => {
    await Promise.all(upstreams.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
    nginx = await scratch.nginx(upstreams.map((server) => ({ url: `http://127.0.0.1:${server.address().port}` })));
  });
  afterAll(() => {
    for (const server of upstreams) server.close();
  });

  test.each([
    ['/v1/organization', 200, 400, '127.0.0.11'],
    ['/sdk/v1/apps/app_1/config', 60, 120, '127.0.0.12'],
    ['/console/api/session', 5, 10, '127.0.0.13'],
  ])('limits %s to %i a second with a burst of %i, whatever address is claimed', async (path, rate, burst, address) => {
    const dispatcher = from(address);
    let claims = 0;
    const ask = () =>
      call(nginx.url + path, {
        method: 'POST',
        dispatcher,
        headers: { 'x-forwarded-for': `127.9.0.${claims++ % 250}` },
      });
    // nginx admits one request, and the burst on top of it.
    const refusal = await expectLimit(ask, { burst: burst + 1, rate, seconds: 3 });
    expectEnvelope(refusal, 429, 'HS_RATE_LIMITED');
    expect([refusal.headers['retry-after'], refusal.body.error.details]).toEqual(['1', { retry_after_seconds: 1 }]);
    expect(refusal.headers['access-control-allow-origin']).toBe(path.startsWith('/sdk') ? '*' : undefined);
    expect((await call(nginx.url + path, { dispatcher: from('127.0.0.14') })).status).toBe(200);
  });

  test('never resends a POST or a PATCH, on a new connection or a kept one', async () => {
    for (const method of ['POST', 'PATCH', 'POST', 'GET']) {
      dropped.length = 0;
      expectEnvelope(await call(`${nginx.url}/v1/drop`, { method }), 503, 'HS_SERVICE_UNAVAILABLE');
      if (method === 'GET') expect(dropped.length).toBeGreaterThan(1);
      else expect(dropped).toEqual([method]);
      await Promise.all(Array.from({ length: 20 }, () => call(`${nginx.url}/v1/warm`)));
    }
  });
});

describe('nginx, in front of replicas', () => {
  let [nginx, replicas, store, tenant] = [];
  beforeAll(async () => {
    store = storeFlags(scratch, (await scratch.postgres()).url);
    replicas = await Promise.all([0, 1].map(() => scratch.replica(...store, '--trust-proxy', '127.0.0.1')));
    nginx = await scratch.nginx(replicas);
    tenant = await createTenant(scratch, store, nginx.url);
  });

  test("a forged X-Forwarded-For gets round neither a key's allowlist nor a replica's limit", async () => {
    const made = await scratch.command('key', 'create', tenant.org, '--allow-ip', '127.0.0.21', ...store);
    const headers = bearer(made.trim().split('=')[1]);
    for (const { url } of [nginx, replicas[0]]) {
      const ask = async (address, claimed) =>
        (
          await call(`${url}/v1/organization`, {
            dispatcher: from(address),
            headers: { ...headers, 'x-forwarded-for': claimed },
          })
        ).status;
      expect(await ask('127.0.0.21', '127.0.0.22')).toBe(200);
      expect(await ask('127.0.0.22', '127.0.0.21')).toBe(401);
      expect(await ask('127.0.0.22', '127.0.0.21, 127.0.0.1')).toBe(401);
    }
    const dispatcher = from('127.0.0.23');
    let claims = 0;
    const config = `${replicas[0].url}/sdk/v1/apps/${tenant.appId}/config`;
    const ask = () => call(config, { dispatcher, headers: { 'x-forwarded-for': `127.9.0.${claims++ % 250}` } });
    await expectLimit(ask, { burst: 120, rate: 60, seconds: 1 });
  });

  test('the console, the explorer and downloads pass, with the Host, and metrics do not', async () => {
    for (const path of ['/console', '/docs/', '/openapi.json', '/readyz'])
      expect((await call(nginx.url + path)).status, path).toBe(200);
    const session = await call(`${nginx.url}/console/api/session`, { method: 'POST', headers: bearer(tenant.apiKey) });
    expect(session.body.apps).toMatchObject([{ id: tenant.appId }]);
    const { id } = await tenant.hs.exports.create({ type: 'users' });
    await until('the export', async () => (await tenant.hs.exports.get(id)).download_url);
    const { download_url } = await tenant.hs.exports.get(id);
    expect(new URL(download_url).origin).toBe(nginx.url);
    expect((await call(download_url)).status).toBe(200);
    for (const path of ['/metrics', '/%6Detrics', '/metrics?x'])
      expectEnvelope(await call(nginx.url + path), 404, 'HS_NOT_FOUND');
    expect(nginx.log).toContain(session.headers['x-request-id']);
    expect(nginx.log).not.toContain(new URL(download_url).pathname);
  });

  test('an import of 50 MiB passes, and a larger one gets an envelope', async () => {
    const hs = new Pushizo({ apiKey: tenant.apiKey, appId: tenant.appId, baseUrl: nginx.url, timeoutMs: 100_000 });
    const upload = (mib) => {
      const file = Buffer.alloc(mib * 2 ** 20, `${'x'.repeat(100)}\n`);
      file.write('external_id\n');
      return hs.imports.create({ type: 'csv_users', file: new Blob([file]) });
    };
    await expect(upload(52)).rejects.toMatchObject({ status: 400, code: 'HS_BAD_REQUEST' });
    expect((await upload(50)).id).toMatch(/^imp_/);
  });
});
