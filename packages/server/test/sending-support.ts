import { defaultPlans } from '../src/core/plans.ts';
import { transact } from '../src/core/scope.ts';
import { DAY } from '../src/core/time.ts';
import { usedThisMonth } from '../src/resources/organization/quota.ts';
import { hello, testServer } from './support.ts';

export const withQuota = (messages_per_month) => ({
  plans: { enterprise: { ...defaultPlans.enterprise, messages_per_month } },
});

export const to = (...ids) => ({ include_external_ids: ids });

/** A test server with short ways to send, and to read what came of it. */
export async function sendingServer(options = {}, adjust = undefined) {
  const server = await testServer(options, adjust);
  const { db } = server.services;
  const send = (body = {}, more = {}) => server.call('notifications.create', { body: { ...hello, ...body }, ...more });
  const afterSending = async (operation, { id }, query = {}) => {
    await server.clock.advance(0);
    return server.call(operation, { path: { message_id: id }, query });
  };
  return {
    ...server,
    send,
    refuseSend: (body) => server.refusal('notifications.create', { body: { ...hello, ...body } }),
    /** Sends, and gives what arrived. */
    deliver: async (body, more) => server.outbox.list({ message_id: (await send(body, more)).id }),
    message: (receipt) => afterSending('notifications.get', receipt),
    deliveries: async (receipt) =>
      (await afterSending('notifications.deliveries', receipt, { sort: 'created_at', limit: 200 })).data,
    addUser: (external_id, fields = {}) =>
      server.call('users.upsert', {
        body: { external_id, subscriptions: [{ channel: 'ios_push', token: external_id }], ...fields },
      }),
    used: async () => usedThisMonth(await server.scope(), 'messages_sent'),
    inTransaction: async (work) => transact(await server.scope(), work),
    setSettings: (settings) => db.updateTable('apps').set({ settings }).execute(),
    /** Moves the clock to the next time that it shows this in UTC, and gives that time. */
    async advanceTo(timeOfDay) {
      const wanted = Date.parse(`1970-01-01T${timeOfDay}Z`);
      await server.clock.advance((wanted - (server.clock.now().getTime() % DAY) + DAY) % DAY);
      return server.clock.now().getTime();
    },
  };
}
