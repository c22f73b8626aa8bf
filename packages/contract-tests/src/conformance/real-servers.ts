// The trials against the mock and the reference server. Both are slow to load, so each loads when it is needed.
import { setTimeout as sleep } from 'node:timers/promises';
import { methods } from '@pushizo/codegen/sdks';
import type { Driver } from './driver.ts';
import { same } from './matchers.ts';
import { Judge } from './play.ts';
import { apiKey, appId, call, notification, send } from './scenario.ts';
import { ScriptedServer, type WireRequest } from './scripted-server.ts';
import type { Trial } from './suite.ts';

async function callEveryMethod(driver: Driver): Promise<string[]> {
  const { startMock } = await import('@pushizo/mock-server');
  const mock = await startMock({ port: 0 });
  const judge = new Judge(driver);
  try {
    await judge.step({ do: 'client', options: { apiKey, appId, baseUrl: mock.url, maxRetries: 0 } });
    for (const { id } of methods) await judge.step(call(id, { value: {} }));
    return judge.faults;
  } finally {
    await mock.close();
  }
}

async function firstRequest(receiver: ScriptedServer): Promise<WireRequest> {
  for (let waitedMs = 0; waitedMs < 20_000; waitedMs += 20) {
    if (receiver.requests[0]) return receiver.requests[0];
    await sleep(20);
  }
  throw new Error('No webhook arrived.');
}

async function sendOnceAndHearBack(driver: Driver): Promise<string[]> {
  const { startServer } = await import('@pushizo/server');
  const server = await startServer();
  const receiver = new ScriptedServer([]);
  const judge = new Judge(driver);
  const user = { external_id: 'flow_user', subscriptions: [{ channel: 'email', token: 'flow@example.com' }] };
  const body = { ...notification, contents: { tr: 'Siparişiniz 🎉' } };
  const message = { id: same('message') };
  try {
    await receiver.listen();
    await judge.step({ do: 'client', options: { apiKey: server.apiKey, appId: server.appId, baseUrl: server.url } });
    const created = await judge.step(
      call('webhooks.create', { body: { url: receiver.url, events: ['message.completed'] } }),
    );
    await judge.step(call('users.upsert', { body: user, value: { external_id: user.external_id } }));
    await server.faults.add({ operation: 'notifications.create', times: 1, kind: 'drop_after_commit' });
    await judge.step(send({ body, mode: 'raw', value: { replayed: true, data: message } }));
    await judge.step(call('notifications.list', { mode: 'walk', value: [message] }));
    await judge.step(
      call('users.list', { mode: 'walk', query: { limit: 1 }, value: [{ external_id: user.external_id }, {}] }),
    );
    if (judge.faults.length > 0) return judge.faults;

    const { text, headers } = await firstRequest(receiver);
    await judge.step({
      do: 'webhook',
      payloadBase64: Buffer.from(text).toString('base64'),
      header: String(headers['pushizo-signature']),
      secrets: [(created.value as { secret: string }).secret],
      value: [{ type: 'message.completed', data: { message: { ...message, content: { contents: body.contents } } } }],
    });
    return judge.faults;
  } finally {
    await server.close();
    receiver.close();
  }
}

export const realServerTrials: Trial[] = [
  { id: 'mock/accepts-every-method', run: (_, driver) => callEveryMethod(driver) },
  { id: 'server/upsert-send-once-list-and-verify-a-webhook', run: (_, driver) => sendOnceAndHearBack(driver) },
];
