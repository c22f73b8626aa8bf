import { once } from 'node:events';
import { connect } from 'node:net';
import { startServer } from '@pushizo/server';
import { expect, test } from 'vitest';

test('a connection that never carried a request does not hold up a close', async () => {
  const server = await startServer();
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1').resume();
  await once(socket, 'connect');
  await fetch(`${server.url}/healthz`).then((response) => response.text());
  await Promise.all([server.close(), once(socket, 'close')]);
  expect(socket.destroyed).toBe(true);
});
