import { operations } from '@pushizo/openapi';
import { responseErrors } from '@pushizo/openapi/validate';
import { expect, onTestFinished } from 'vitest';
import { appScope } from '../src/core/scope.ts';
import { createKey } from '../src/resources/api-keys/keys.ts';
import { startSandbox } from '../src/sandbox/start.ts';
import { postgresDatabase } from './database.ts';

async function testDatabase() {
  const database = await postgresDatabase();
  if (database) onTestFinished(database.drop);
  return database?.location;
}

/** Calls operations by id over HTTP, and checks every response against the contract. */
export function httpClient({ url, apiKey, appId }) {
  async function request(id, { path = {}, query = {}, body, headers = {}, key = apiKey } = {}) {
    const operation = operations.find((candidate) => candidate.id === id);
    const values = { app_id: appId, ...path };
    const target = new URL(
      url + operation.path.replaceAll(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name])),
    );
    const appInQuery = id.startsWith('notifications.') && !operation.body;
    target.search = new URLSearchParams({ ...(appInQuery && { app_id: appId }), ...query }).toString();
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(target, {
      method: operation.method,
      headers: {
        ...(key && operation.audience === 'api' && { authorization: `Bearer ${key}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: isJson ? JSON.stringify(id.startsWith('notifications.') ? { app_id: appId, ...body } : body) : body,
    });
    const text = await response.text();
    const answer = {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text,
      text,
    };
    expect(responseErrors(id, answer.status, answer.headers, answer.body), `${id}: ${text.slice(0, 500)}`).toEqual([]);
    return answer;
  }

  return {
    request,
    /** The body of a call that must succeed. */
    async call(id, input) {
      const { status, body, text } = await request(id, input);
      expect(status, `${id}: ${text.slice(0, 500)}`).toBeLessThan(300);
      return body;
    },
    /** The error of a call that must fail, with its status. */
    async refusal(id, input) {
      const { status, body } = await request(id, input);
      expect(status, id).toBeGreaterThanOrEqual(400);
      return { status, ...body.error };
    },
  };
}

/** A sandbox for one test, which fails if the server logs an error. `adjust` can replace services before it listens. */
export async function testServer(options = {}, adjust = undefined) {
  let services = null;
  const logged = [];
  const defaults = { database: await testDatabase(), webhooksLoopbackOnly: true, secretKey: 'k'.repeat(32) };
  const server = await startSandbox({ ...defaults, ...options }, (opened) => {
    services = opened;
    const child = opened.log.child.bind(opened.log);
    opened.log.error = (...entry) => logged.push(entry);
    opened.log.child = (...bindings) => Object.assign(child(...bindings), { error: opened.log.error });
    adjust?.(opened);
  });
  onTestFinished(async () => {
    await server.close();
    expect(logged).toEqual([]);
  });
  const scope = () => appScope(services, services.db, server.appId);
  return {
    ...server,
    ...httpClient(server),
    services,
    scope,
    /** Empty this in a test that expects errors. */
    logged,
    count: async (table) =>
      (
        await services.db
          .selectFrom(table)
          .select((row) => row.fn.countAll().as('n'))
          .execute()
      )[0].n,
    /** The secret of a new key for the demo app. */
    newKey: async (fields = {}) =>
      (
        await createKey(await scope(), {
          name: 'Test',
          app_id: server.appId,
          scopes: ['admin'],
          ip_allowlist: [],
          test: false,
          ...fields,
        })
      ).key,
  };
}

export const user42 = { label: 'external_id', value: 'user_42' };
export const hello = {
  target: { include_external_ids: ['user_42'], channels: ['ios_push'] },
  contents: { en: 'Hello' },
};
