import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { errorCatalogue } from '@pushizo/openapi';
import { schemaErrors } from '@pushizo/openapi/validate';
import fc from 'fast-check';
import Fastify from 'fastify';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { Faults } from '../src/index.ts';

const operation = 'notifications.create';
const payload = '{"id":"ntf_1","text":"Siparişiniz 🎉"}';
const faults = new Faults();
let commits = 0;

function plain(answer) {
  return async () => {
    const server = createServer((req, res) => {
      res.setHeader('x-request-id', 'req_host').setHeader('X-RateLimit-Limit', 7);
      faults.intercept(operation, req, res, () => {
        commits++;
        answer(res);
      });
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return server;
  };
}

const hosts = {
  'node:http': plain((res) => res.writeHead(202, { 'Idempotent-Replayed': 'true' }).end(payload)),
  'a piped stream': plain((res) => {
    res.writeHead(202, 'Accepted', ['Idempotent-Replayed', 'true']);
    Readable.from([payload.slice(0, 5), Buffer.from(payload.slice(5))]).pipe(res);
  }),
  async Fastify() {
    const app = Fastify();
    app.addHook('onRequest', (request, reply, done) => {
      reply.raw.setHeader('x-request-id', 'req_host').setHeader('X-RateLimit-Limit', 7);
      faults.intercept(operation, request.raw, reply.raw, done);
    });
    app.post('/', async (_request, reply) => {
      commits++;
      reply.code(202).header('Idempotent-Replayed', 'true').send(payload);
    });
    await app.listen({ port: 0, host: '127.0.0.1' });
    return app.server;
  },
};

beforeEach(() => {
  faults.clear();
  commits = 0;
});

describe.each(Object.entries(hosts))('under %s', (_name, start) => {
  let server: import('node:http').Server;
  const call = (signal?) => fetch(`http://127.0.0.1:${server.address().port}`, { method: 'POST', body: 'x', signal });
  beforeAll(async () => {
    server = await start();
  });
  afterAll(() => server.close().closeAllConnections());

  it('uses up rules in order, and only those of the operation', async () => {
    faults.add({ operation: 'users.list', kind: 'drop_before' });
    faults.add({ operation, kind: 'error', times: 2 });
    faults.add({ operation: '*', kind: 'gateway' });
    const statuses = [(await call()).status];
    expect(faults.list().map(({ times }) => times)).toEqual([1, 1, 1]);
    while (statuses.length < 4) statuses.push((await call()).status);
    expect(statuses).toEqual([500, 500, 502, 202]);
    expect(faults.list()).toEqual([{ operation: 'users.list', kind: 'drop_before', times: 1 }]);
  });

  describe.each([
    ['before', 0],
    ['after', 1],
  ])('%s the commit', (when, committed) => {
    it('speaks every error as the API does', async () => {
      for (const [code, { status }] of Object.entries(errorCatalogue)) {
        commits = 0;
        faults.add({ operation, kind: 'error', code, when });
        const response = await call();
        const body = await response.json();
        expect([response.status, commits]).toEqual([status, committed]);
        expect(schemaErrors({ $ref: '#/components/schemas/ErrorResponse' }, body)).toEqual([]);
        expect(body.error).toMatchObject({ code, request_id: 'req_host' });
        expect(Object.fromEntries(response.headers)).toMatchObject({
          'x-hs-error-code': code,
          'x-ratelimit-limit': '7',
          'x-ratelimit-reset': '1',
        });
        expect(response.headers.has('idempotent-replayed')).toBe(false);
        expect(response.headers.has('retry-after')).toBe(/RATE_LIMITED|IN_PROGRESS/.test(code));
      }
    });

    it('answers with an HTML page that has none of the headers of the API', async () => {
      faults.add({ operation, kind: 'gateway', status: 429, retry_after: 3, when });
      const response = await call();
      expect([response.status, response.headers.get('retry-after'), commits]).toEqual([429, '3', committed]);
      expect(response.headers.has('x-request-id')).toBe(false);
      expect(await response.text()).toContain('<h1>429 Too Many Requests');
    });

    it('delays the real answer', async () => {
      faults.add({ operation, kind: 'delay', ms: 40, when });
      const started = performance.now();
      expect(await (await call()).text()).toBe(payload);
      expect(performance.now() - started).toBeGreaterThan(35);
      expect(commits).toBe(1);
    });

    it('drops a delayed call on clear()', async () => {
      faults.add({ operation, kind: 'delay', ms: 600_000, when });
      const response = call();
      await vi.waitUntil(() => faults.list().length === 0 && commits === committed, { timeout: 30_000, interval: 5 });
      faults.clear();
      await expect(response).rejects.toThrow('fetch failed');
      expect(commits).toBe(committed);
    });

    it('drips a body that never ends, until clear()', async () => {
      faults.add({ operation, kind: 'stall', ms: 1, when });
      const reader = (await call()).body.getReader();
      let received = 0;
      while (received < payload.length + 10) received += (await reader.read()).value.length;
      expect(commits).toBe(committed);
      faults.clear();
      await expect(async () => {
        while (!(await reader.read()).done);
      }).rejects.toThrow('terminated');
    });
  });

  it('cuts the body after the commit', async () => {
    faults.add({ operation, kind: 'truncate' });
    const response = await call();
    expect([response.status, commits]).toEqual([202, 1]);
    await expect(response.text()).rejects.toThrow('terminated');
  });

  it.each([
    ['drop_before', 0],
    ['drop_after_commit', 1],
  ])('%s closes the connection', async (kind, committed) => {
    faults.add({ operation, kind });
    await expect(call()).rejects.toThrow('fetch failed');
    expect(commits).toBe(committed);
    expect((await call()).status).toBe(202);
  });

  it('tells how long to wait on a 429', async () => {
    faults.add({ operation, kind: 'error', code: 'HS_RATE_LIMITED', retry_after: 9 });
    const response = await call();
    expect((await response.json()).error.details).toEqual({ retry_after_seconds: 9 });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'retry-after': '9',
      'x-ratelimit-reset': '9',
      'x-ratelimit-remaining': '0',
    });
  });
});

it('fails a share of the calls that the seed decides', () => {
  const pattern = (probability, seed) => {
    const own = new Faults();
    own.add({ operation, kind: 'drop_before', probability, seed });
    return Array.from({ length: 400 }, () => {
      let failed = false;
      own.intercept(operation, { resume() {} }, { getHeaders: () => ({}), destroy: () => (failed = true) }, () => {});
      return failed;
    });
  };
  fc.assert(
    fc.property(fc.integer({ min: 10, max: 90 }), fc.nat(), (percent, seed) => {
      const failed = pattern(percent / 100, seed);
      expect(failed).toEqual(pattern(percent / 100, seed));
      expect(failed).not.toEqual(pattern(percent / 100, seed + 1));
      expect(Math.abs(failed.filter(Boolean).length / 4 - percent)).toBeLessThan(12);
    }),
    { numRuns: 8 },
  );
});

it.each([
  [null, 'rule must be an object'],
  [{ kind: 'error' }, 'operation must be an operation id'],
  [{ operation: 'notification.create', kind: 'error' }, 'not "notification.create"'],
  [{ operation, kind: 'explode' }, 'kind must be one of error, gateway'],
  [{ operation, kind: 'error', code: 'HS_NOPE' }, 'code must be one of HS_'],
  [{ operation, kind: 'error', tims: 2 }, 'tims is not a known field'],
  [{ operation, kind: 'error', times: 0 }, 'times must be a whole number, 1 or more'],
  [{ operation, kind: 'error', status: 503 }, 'status does not apply to the kind error'],
  [{ operation, kind: 'error', probability: 30 }, 'probability must be a number from 0 to 1'],
  [{ operation, kind: 'error', seed: 1 }, 'seed needs probability'],
])('refuses %j', (rule, message) => {
  expect(() => faults.add(rule)).toThrow(message);
  expect(faults.list()).toEqual([]);
});
