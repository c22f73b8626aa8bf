import {
  AuthenticationError,
  constructWebhookEvents,
  PermissionDeniedError,
  WEBHOOK_SIGNATURE_HEADER,
} from '@pushizo/node';
import { expect } from 'vitest';
import { exampleOf } from '../tenant.ts';
import { gone } from './support.ts';

export async function organization({ hs, send, server }) {
  const { id, org_id } = await hs.apps.create({ name: 'Shop' });
  await hs.apps.update({ timezone: 'Europe/Istanbul' }, { appId: id });
  expect(await hs.apps.get({ appId: id })).toMatchObject({ name: 'Shop', timezone: 'Europe/Istanbul' });
  expect((await hs.apps.list()).data.map((app) => app.id).sort()).toEqual([server.appId, id]);
  expect(await hs.organization.get()).toMatchObject({ id: org_id, plan_code: 'enterprise' });
  expect((await hs.organization.auditLogs({ action: 'app.update' })).data).toMatchObject([{ target_id: id }]);
  await send();
  expect((await hs.organization.usage()).apps).toContainEqual(
    expect.objectContaining({ app_id: server.appId, messages_sent: 1 }),
  );
}

export async function apiKeys({ hs, clientFor }) {
  const listUsers = async ({ key }) => (await clientFor({ apiKey: key }).users.list()).data;
  const made = await hs.apiKeys.create({ name: 'Orders', scopes: ['events:write'] });
  await expect(listUsers(made)).rejects.toBeInstanceOf(PermissionDeniedError);
  await hs.apiKeys.update(made.id, { scopes: ['users:read'] });
  expect(await listUsers(made)).toHaveLength(1);
  const rotated = await hs.apiKeys.rotate(made.id);
  expect(rotated.key).not.toBe(made.key);
  expect(await listUsers(rotated)).toHaveLength(1);
  await hs.apiKeys.revoke(rotated.id);
  await expect(listUsers(rotated)).rejects.toBeInstanceOf(AuthenticationError);
  expect((await hs.apiKeys.list()).data).toContainEqual(
    expect.objectContaining({ id: rotated.id, revoked_at: expect.any(String) }),
  );
}

export async function channels({ hs }) {
  const smtp = exampleOf('channels.upsert');
  expect(await hs.channels.validate('email')).toMatchObject({ ok: false });
  await hs.channels.upsert('email', smtp);
  expect(await hs.channels.validate('email')).toMatchObject({ ok: true });
  const { data } = await hs.channels.list();
  expect(data).toContainEqual(expect.objectContaining({ channel: 'email', provider: 'smtp', has_secret: true }));
  expect(JSON.stringify(data)).not.toContain(smtp.password);
}

export async function webhooks({ hs, send, server }) {
  const { url, received } = server.receiver;
  const lastEvent = async (secret) => {
    await server.clock.advance(0);
    const { body, headers } = received.at(-1);
    const header = headers[WEBHOOK_SIGNATURE_HEADER.toLowerCase()];
    return constructWebhookEvents({ payload: body, header, secret, now: server.clock.now().getTime() })[0];
  };
  const { id, secret } = await hs.webhooks.create({ url, events: ['delivery.bounced'] });
  const { event_id } = await hs.webhooks.test(id);
  expect(await lastEvent(secret)).toMatchObject({ id: event_id });
  await hs.webhooks.update(id, { events: ['message.completed'] });
  await send();
  const event = await lastEvent(secret);
  expect(event.type).toBe('message.completed');

  const rotated = await hs.webhooks.rotateSecret(id);
  const [delivery] = (await hs.webhooks.deliveries(id, { event_type: event.type })).data;
  await hs.webhooks.replay(delivery.id);
  expect(await lastEvent(rotated.secret)).toEqual(event);
  expect(received).toHaveLength(3);
  expect(await hs.webhooks.get(id)).toMatchObject({ last_success_at: expect.any(String) });
  expect((await hs.webhooks.list()).data).toMatchObject([{ id, events: [event.type] }]);
  await hs.webhooks.delete(id);
  await gone(hs.webhooks.get(id));
}

export async function system({ http }) {
  expect(await http.call('system.health')).toEqual({ ok: true });
  expect(await http.call('system.ready')).toMatchObject({ ready: true });
  expect(await http.call('system.status')).toMatchObject({ status: 'operational', incidents: [] });
  expect((await http.call('system.info')).openapi_url).toMatch(/\/openapi\.json$/);
}
