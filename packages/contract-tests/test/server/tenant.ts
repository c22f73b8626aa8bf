// An app that holds one of everything that a request can name.
import { createHash } from 'node:crypto';
import { operations } from '@pushizo/openapi';
import { expect, vi } from 'vitest';
import { httpClient } from '../../../server/test/support.ts';

export const exampleOf = (id) => structuredClone(operations.find((operation) => operation.id === id).body?.example);
export const tokenHash = (token) => createHash('sha256').update(token).digest('hex');

export const variants = ['A', 'B'].map((name) => ({ name, weight_percent: 50, content: { contents: { en: name } } }));

export function importForm({ type, file } = exampleOf('imports.create')) {
  const form = new FormData();
  form.set('type', type);
  form.set('file', new Blob([file], { type: 'text/csv' }), 'users.csv');
  return form;
}

/** Like `httpClient`, but waits out a rate limit on the sandbox's clock. */
export function patientClient(stage, apiKey, appId) {
  const client = httpClient({ url: stage.url, apiKey, appId });
  async function request(id, input) {
    const answer = await client.request(id, input);
    if (answer.status !== 429) return answer;
    await stage.clock.advance(1000 * (1 + Number(answer.headers['retry-after'])));
    return client.request(id, input);
  }
  return { call: client.call, request };
}

/**
 * Makes an app called `name` in the organization of `orgKey`, and fills it. Names that a request may use to create
 * something, such as `user_42`, are the same in every tenant, so that a look-up that forgets the app finds the wrong one.
 */
export async function furnish(stage, orgKey, name) {
  const app = await patientClient(stage, orgKey).call('apps.create', { body: { name } });
  const { call, request } = patientClient(stage, orgKey, app.id);
  const create = async (id, changes = {}, path = {}) => call(id, { path, body: { ...exampleOf(id), ...changes } });
  const first = async (id, input) => (await call(id, input)).data[0].id;
  // With no proof of identity asked for, only tenancy keeps a client from another app's users.
  await call('apps.update', { body: { settings: { identityVerificationRequired: false } } });

  const token = `token-of-${name}`;
  const user = await create('users.upsert', { subscriptions: [{ channel: 'ios_push', token }] });
  // What is deleted or logged out belongs to others, so that user_42 stays whole.
  const leaver = await call('users.upsert', { body: { external_id: 'leaver' } });
  const holder = await call('users.upsert', { body: { external_id: 'holder' } });
  const addDevice = (token) => create('users.addSubscription', { token }, { label: 'hs_id', value: holder.id });
  const eventName = `seen_${name}`;
  await create('events.send', { events: [eventName, 'purchase'].map((name) => ({ name, external_id: 'user_42' })) });
  const category = await create('preferences.createCategory');
  const ownCategory = await create('preferences.createCategory', { key: `news_${name}` });
  const segment = await create('segments.create', { name: `Pro users of ${name}` });
  const message = await call('notifications.create', {
    body: { target: { include_external_ids: ['user_42'] }, contents: { en: 'Hello' }, add_to_inbox: true },
  });
  const campaign = await create('campaigns.create', {
    audience: { all: true },
    variants,
    ab_test: { enabled: true, test_percentage: 50, winner: { mode: 'manual' } },
  });
  const abTest = await call('campaigns.duplicate', { path: { campaign_id: campaign.id } });
  await call('campaigns.send', { path: { campaign_id: abTest.id } });
  const sent = await create('campaigns.create', { audience: { all: true } });
  await call('campaigns.send', { path: { campaign_id: sent.id } });
  const delivery = (await stage.outbox.list({ user_id: user.id })).find(
    ({ body }) => body === sent.content.contents.en,
  );
  await call('client.deliveryOpened', { path: { delivery_id: delivery.id }, body: {} });
  await create('events.updateDefinition', {}, { name: 'purchase' });
  await create('events.send');
  const inApp = await create('inAppMessages.create');
  await create('inAppMessages.setStatus', {}, { message_id: inApp.id });
  const journey = { journey_id: (await create('journeys.create')).id };
  await call('journeys.publish', { path: journey });
  const { run } = await create('journeys.triggerRun', {}, journey);
  const webhook = { webhook_id: (await create('webhooks.create', { url: stage.receiver.url })).id };
  const key = await create('apiKeys.create');

  const ids = {
    app_id: app.id,
    user_id: user.id,
    leaver_id: leaver.id,
    subscription_id: user.subscriptions[0].id,
    spare_subscription_id: (await addDevice(`old-${token}`)).id,
    unused_subscription_id: (await addDevice(`unused-${token}`)).id,
    category_id: category.id,
    segment_id: segment.id,
    message_id: message.id,
    campaign_id: campaign.id,
    sent_campaign_id: sent.id,
    ab_test_id: abTest.id,
    variant_id: abTest.variants[0].id,
    in_app_message_id: inApp.id,
    ...journey,
    run_id: run.id,
    ...webhook,
    webhook_delivery_id: (await call('webhooks.test', { path: webhook })).id,
    key_id: key.id,
    identity_key_id: (await create('identityKeys.create')).id,
    template_id: (await create('templates.create')).id,
    suppression_id: (await create('suppressions.create')).id,
    import_id: (await call('imports.create', { body: importForm({ type: 'csv_users', file: 'external_id\nann\n' }) }))
      .id,
    export_id: (await create('exports.create')).id,
    delivery_id: delivery.id,
    item_id: await first('inbox.list', { path: { label: 'hs_id', value: user.id } }),
  };
  await vi.waitFor(async () => {
    await stage.clock.advance(0);
    for (const id of ['imports.get', 'exports.get']) expect((await call(id, { path: ids })).status).toBe('completed');
  }, 30_000);
  return {
    ...ids,
    token,
    token_hash: tokenHash(token),
    spare_token_hash: tokenHash(`old-${token}`),
    event_name: eventName,
    category_key: ownCategory.key,
    segment_name: segment.name,
    receiver_url: stage.receiver.url,
    orgKey,
    request,
    newKey: async (scopes) => (await create('apiKeys.create', { scopes })).key,
  };
}
