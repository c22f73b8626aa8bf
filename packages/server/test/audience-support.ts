import { transact } from '../src/core/scope.ts';
import { createUser } from '../src/resources/users/upsert.ts';
import { testServer } from './support.ts';

export const named = (value) => ({ label: 'external_id', value });
export const tagged = (key, value) => ({ all: [{ field: `tag:${key}`, op: 'eq', value }] });

/** A test server with shorthands for the audience, and the types of the events that it announces. */
export async function audienceServer() {
  const announced = [];
  const server = await testServer({}, (services) => {
    const listen = async (_scope, type, load) =>
      void announced.push(...(await load()).map((data) => ({ type, ...data })));
    services.resources = [...services.resources, { handlers: {}, listeners: [listen] }];
  });
  const inside = async (work) => transact(await server.scope(), work);
  return {
    ...server,
    announced,
    inside,
    upsert: (external_id, body = {}) => server.call('users.upsert', { body: { external_id, ...body } }),
    user: (external_id) => server.call('users.getByAlias', { path: named(external_id) }),
    /** A user without an external id, as the client endpoints make them, and their name in a path. */
    async anonymous(profile = {}) {
      const { id } = await inside((scope) => createUser(scope, { external_id: null, ...profile }));
      return { label: 'hs_id', value: id };
    },
    /** Sends a message, and gives the addresses that it reached. */
    async reached(target, fields = {}) {
      const { id } = await server.call('notifications.create', {
        body: { target, contents: { en: 'Hello' }, ...fields },
      });
      return (await server.outbox.list({ message_id: id })).map(({ to }) => to).sort();
    },
  };
}

export const device = (token, fields = {}) => ({ channel: 'ios_push', token, ...fields });
