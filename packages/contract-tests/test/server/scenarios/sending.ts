import { expect } from 'vitest';
import { gone, HOUR } from './support.ts';

const target = { include_external_ids: ['user_42'], channels: ['ios_push', 'android_push'] };

export async function notifications({ hs, server, download }) {
  expect(await hs.notifications.estimate({ target })).toMatchObject({ recipients: 2 });
  const order = { target, contents: { en: 'Shipped' }, idempotency_key: 'order-1001' };
  const { id } = await hs.notifications.create(order);
  expect(await hs.notifications.create(order)).toMatchObject({ id });
  const send_after = new Date(server.clock.now().getTime() + HOUR);
  const later = await hs.notifications.create({ target, contents: { en: 'Later' }, send_after });
  expect(await hs.notifications.cancel(later.id)).toMatchObject({ status: 'cancelled' });
  await server.clock.advance(2 * HOUR);

  const sent = await server.outbox.list();
  expect(sent).toMatchObject([{ body: 'Shipped' }, { body: 'Shipped' }]);
  expect(await hs.notifications.get(id)).toMatchObject({ status: 'completed', counts: { sent: 2 } });
  expect((await hs.notifications.list()).data).toMatchObject([{ id: later.id }, { id }]);
  expect((await hs.notifications.deliveries(id)).data.map((one) => one.id).sort()).toEqual(
    sent.map((one) => one.id).sort(),
  );
  for (const job of [await hs.notifications.history(id), await hs.notifications.exportEvents(id)])
    expect(await download(job.id)).toContain(sent[0].subscription_id);
}

export async function templates({ hs, send, clientFor }) {
  const { id } = await hs.templates.create({ name: 'Shipped', content: { contents: { en: 'Shipped' } } });
  await hs.templates.update(id, { content: { contents: { en: 'Order {{ custom_data.order }}' } } });
  expect(await hs.templates.get(id)).toMatchObject({ current_version: 2 });
  expect((await hs.templates.versions(id)).data).toHaveLength(2);
  expect(await hs.templates.render(id, { channel: 'ios_push', version: 1 })).toMatchObject({ body: 'Shipped' });
  const sent = await send({ template_id: id, contents: undefined, custom_data: { order: '1001' } });
  expect(sent).toMatchObject([{ body: 'Order 1001' }]);
  expect(await hs.templates.stats(id)).toMatchObject({ messages: 1, sent: 1 });

  const app = await hs.apps.create({ name: 'Shop' });
  const copy = await hs.templates.copyToApp(id, { target_app_id: app.id });
  await hs.templates.delete(id);
  await gone(hs.templates.get(id));
  expect((await clientFor({ appId: app.id }).templates.list()).data).toMatchObject([{ id: copy.id, name: 'Shipped' }]);
}
