// Plays each function in scenarios/ on fresh demo data, behind the proxy that checks exchanges against the contract.
import { startProxy } from '@pushizo/mock-server';
import { Pushizo } from '@pushizo/node';
import { operations } from '@pushizo/openapi';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { httpClient } from '../../../server/test/support.ts';
import { openStage } from './stage.ts';

const { './scenarios/support.ts': _, ...groups } = import.meta.glob('./scenarios/*.ts', { eager: true });
const scenarios = Object.values(groups).flatMap(Object.entries);
const succeeded = new Set();

function contextFor(server, url) {
  const { apiKey, appId } = server;
  const onResponse = ({ operation, response }) => response.status < 300 && succeeded.add(operation);
  // A retry would hide a 5xx.
  const clientFor = (options = {}) =>
    new Pushizo({ baseUrl: url, apiKey, appId, maxRetries: 0, hooks: { onResponse }, ...options });
  const hs = clientFor();
  // It has no key, so whatever has a method in the SDK succeeds only through that.
  const plain = httpClient({ url, apiKey: null, appId });
  return {
    server,
    hs,
    clientFor,
    http: {
      refusal: plain.refusal,
      async call(id, input) {
        const body = await plain.call(id, input);
        succeeded.add(id);
        return body;
      },
    },
    /** Sends a notification, by default to the demo user's iPhone, and returns what was delivered. */
    async send(changes = {}) {
      const target = { include_external_ids: ['user_42'], channels: ['ios_push'] };
      const { id } = await hs.notifications.create({ target, contents: { en: 'Hello' }, ...changes });
      return server.outbox.list({ message_id: id });
    },
    /** The text of an export. */
    async download(id) {
      await server.clock.advance(0);
      const { pathname, search } = new URL((await hs.exports.get(id)).download_url);
      return (await fetch(url + pathname + search)).text();
    },
  };
}

let stage = null;
let proxy = null;

beforeAll(async () => {
  stage = await openStage();
  proxy = await startProxy(stage.url);
});
afterEach(() => expect(proxy.departures.splice(0)).toEqual([]));
afterAll(() => proxy?.close().finally(stage.close));

// A reset removes the members, which only an admin command can add, so this one goes first.
test('members', async () => {
  const { data } = await contextFor(stage, proxy.url).hs.organization.members();
  expect(data).toMatchObject([{ email: 'owner@example.com', role: 'owner' }]);
});

test.each(scenarios)('%s', async (_name, play) => {
  await stage.reset();
  await play(contextFor(stage, proxy.url));
});

test('every operation was answered with success', () => {
  expect(operations.map(({ id }) => id).filter((id) => !succeeded.has(id))).toEqual([]);
});
