import { once } from 'node:events';
import { Server, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

const SWEEP_MS = 25;

/**
 * Makes `close` stop listening and finish the requests under way. A proxy may be writing a request to an idle connection
 * just as it is closed, and cannot resend a POST. So idle connections get `graceMs` for the proxy to close them first.
 */
export function drainOnClose(http: FastifyInstance, graceMs: number): void {
  const { server } = http;
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  http.addHook('preClose', async () => {
    if (!server.listening) return;
    // The HTTP server's own close, which follows this hook, would drop idle connections at once.
    const closed = once(Server.prototype.close.call(server), 'close');
    await Promise.race([closed, sleep(graceMs, undefined, { ref: false })]);
    const sweeper = setInterval(() => {
      server.closeIdleConnections();
      // Node does not count a connection that never carried a request as idle.
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    }, SWEEP_MS);
    void closed.then(() => clearInterval(sweeper));
  });
}
