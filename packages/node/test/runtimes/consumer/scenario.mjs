// What must work on every runtime, with nothing but the web's APIs. main.ts scripts the failures.
function check(what, actual, expected) {
  if (actual !== expected) throw new Error(`${what}: expected ${expected}, got ${actual}`);
}

export async function scenario(sdk, { client, webhook, privateKey, transport }) {
  const realFetch = globalThis.fetch;
  let used = 'undici';
  globalThis.fetch = (...args) => {
    used = 'fetch';
    return realFetch(...args);
  };

  const hs = new sdk.Pushizo(client);
  const message = { target: { include_external_ids: ['user_42'] }, contents: { tr: 'Siparişiniz 🎉' } };
  const { data, response } = await hs.notifications.create(message).withResponse();
  check('the transport', used, transport);
  check('the retry was a replay', response.replayed, true);
  check('the text', (await hs.notifications.get(data.id)).content.contents.tr, message.contents.tr);

  await hs.users.upsert({ external_id: 'a b/c' });
  check('an escaped id', (await hs.users.getByExternalId('a b/c')).external_id, 'a b/c');
  check('two pages', (await hs.users.list({ limit: 1 }).toArray({ limit: 2 })).length, 2);

  const missing = await hs.notifications.get('msg_none').catch((error) => error);
  check('a typed error', missing instanceof sdk.NotFoundError, true);
  const stalled = await hs.notifications.list({}, { timeoutMs: 300, maxRetries: 0 }).catch((error) => error);
  check('a body that trickles', stalled.name, 'TimeoutError');

  await hs.users.list();
  const dropped = await hs.templates.create({ name: 'Once' }).catch((error) => error);
  check('an unsafe write on a used connection is not resent', dropped.name, 'NetworkError');

  const file = new Blob(['external_id\nimported\n']).stream();
  check('an import', (await hs.imports.create({ type: 'csv_users', file, filename: 'u.csv' })).file_name, 'u.csv');

  check('a webhook', sdk.constructWebhookEvents(webhook)[0].id, 'whe_🎉');
  check('a forged webhook', sdk.verifyWebhookSignature({ ...webhook, secret: 'other' }).ok, false);
  if (privateKey) {
    const token = sdk.Pushizo.identityToken({ privateKey, kid: 'k', appId: client.appId, externalId: 'user_42' });
    check("a token's signature", token.split('.')[2].length, 86);
  }
  console.log('scenario passed');
}
