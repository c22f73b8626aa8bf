import { createHash } from 'node:crypto';
import { type Operation, operations } from '@pushizo/openapi';
import type { RunningSandbox } from './sandbox.ts';

type Fields = Record<string, unknown>;

/** What an operation needs comes before it, and what ends a resource comes last. */
// biome-ignore format: a list
const first = [
  'preferences.createCategory', 'users.upsert', 'users.addSubscription', 'segments.create', 'templates.create', 'events.send', 'campaigns.create',
  'campaigns.send', 'inAppMessages.create', 'journeys.create', 'journeys.saveDraft', 'journeys.publish', 'journeys.triggerRun', 'webhooks.create',
  'webhooks.test', 'apiKeys.create', 'identityKeys.create', 'imports.create', 'exports.create', 'suppressions.create', 'client.registerSubscription',
];

function rank({ id, method }: Operation): number {
  if (first.includes(id)) return first.indexOf(id);
  if (id === 'users.delete') return 500;
  return method === 'DELETE' ? 400 : /archive|cancel|logout/.test(id) ? 300 : method === 'GET' ? 100 : 200;
}

/** Calls each operation once with the contract's example, its ids swapped for real ones as these come back. */
export async function timeEveryOperation({
  baseUrl,
  apiKey,
  appId,
}: RunningSandbox): Promise<{ id: string; status: number; ms: number }[]> {
  const authorization = `Bearer ${apiKey}`;
  const ids = new Map([['app', appId]]);
  const learn = (text: string): void => {
    for (const [id, prefix = ''] of text.matchAll(/\b([a-z]+)_[0-9A-Z]{26}\b/g))
      if (!ids.has(prefix)) ids.set(prefix, id);
  };
  const real = <T>(example: T): T =>
    JSON.parse(JSON.stringify(example).replaceAll(/\b([a-z]+)_[0-9A-Z]{26}\b/g, (id, prefix) => ids.get(prefix) ?? id));
  const get = async (path: string): Promise<string> =>
    (await fetch(baseUrl + path, { headers: { authorization } })).text();
  learn(await get(`/v1/notifications?app_id=${appId}&sort=created_at&limit=1`));
  learn(await get(`/v1/apps/${appId}/users/by/external_id/u1`));
  learn(await get(`/v1/notifications/${ids.get('msg')}/deliveries?app_id=${appId}&limit=1`));
  await fetch(`${baseUrl}/v1/apps/${appId}`, {
    method: 'PATCH',
    headers: { authorization, 'content-type': 'application/json' },
    body: JSON.stringify({ settings: { identityVerificationRequired: false } }),
  });
  const device = await fetch(`${baseUrl}/sdk/v1/apps/${appId}/subscriptions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ channel: 'ios_push', token: 'bench', user: { external_id: 'user_42' } }),
  }).then((response) => response.json() as Promise<{ subscription_id: string; user_id: string }>);
  ids.set('sub', device.subscription_id).set('usr', device.user_id);
  const token_hash = createHash('sha256').update('bench').digest('hex');
  const proven = (_key: string, value: unknown): unknown =>
    _key === 'token_hash' ? token_hash : _key === 'token' ? undefined : value;

  const timings = [];
  for (const operation of operations.toSorted((a, b) => rank(a) - rank(b))) {
    const { id, method, pathParameters, queryParameters, body } = operation;
    const url = new URL(
      pathParameters.reduce(
        (path, { name, example }) => path.replace(`{${name}}`, encodeURIComponent(real(`${example}`))),
        operation.path,
      ),
      baseUrl,
    );
    for (const { name, example, required } of queryParameters) {
      if (required || (name === 'app_id' && id.startsWith('notifications.')))
        url.searchParams.set(name, real(`${example}`));
      if (name === 'token_hash') url.searchParams.set(name, token_hash);
    }
    const headers: Record<string, string> = operation.audience === 'api' ? { authorization } : {};
    let payload: FormData | string | undefined;
    if (body?.mediaType === 'multipart/form-data') {
      payload = new FormData();
      for (const [name, value] of Object.entries(body.example as Fields)) payload.set(name, `${value}`);
    } else if (body) {
      headers['content-type'] = 'application/json';
      payload = JSON.stringify(real(body.example), /^client\.(?!register)/.test(id) ? proven : undefined);
    }
    // Background work that an earlier call set off must not be timed as this one's.
    await get('/_sandbox/outbox?app_id=none');
    const began = performance.now();
    const response = await fetch(url, { method, headers, body: payload });
    learn(await response.text());
    timings.push({ id, status: response.status, ms: performance.now() - began });
  }
  return timings;
}
