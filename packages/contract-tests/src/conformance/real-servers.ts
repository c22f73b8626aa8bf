// The trials against the mock and the reference server. Both are slow to load, so each loads when it is needed.
import { methods } from '@pushizo/codegen/sdks';
import type { Driver } from './driver.ts';
import { same } from './matchers.ts';
import { Judge } from './play.ts';
import { apiKey, appId, call, notification, send } from './scenario.ts';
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

async function sendExactlyOnce(driver: Driver): Promise<string[]> {
  const { startServer } = await import('@pushizo/server');
  const server = await startServer();
  const judge = new Judge(driver);
  const user = { external_id: 'flow_user', subscriptions: [{ channel: 'email', token: 'flow@example.com' }] };
  const body = { ...notification, target: { include_external_ids: ['user_42'] } };
  try {
    await judge.step({ do: 'client', options: { apiKey: server.apiKey, appId: server.appId, baseUrl: server.url } });
    await judge.step(call('users.upsert', { body: user, value: { external_id: user.external_id } }));
    await server.faults.add({ operation: 'notifications.create', times: 1, kind: 'drop_after_commit' });
    await judge.step(send({ body, mode: 'raw', value: { replayed: true, data: { id: same('message') } } }));
    await judge.step(call('notifications.list', { mode: 'walk', value: [{ id: same('message') }] }));
    await judge.step(
      call('users.list', { mode: 'walk', query: { limit: 1 }, value: [{ external_id: 'flow_user' }, {}] }),
    );
    return judge.faults;
  } finally {
    await server.close();
  }
}

export const realServerTrials: Trial[] = [
  { id: 'mock/accepts-every-method', run: (_, driver) => callEveryMethod(driver) },
  { id: 'server/upsert-send-once-and-list', run: (_, driver) => sendExactlyOnce(driver) },
];
