import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';

export interface ListenOptions {
  /** A free port by default. */
  port?: number;
  /** `127.0.0.1` by default. */
  host?: string;
}

export interface Listening {
  url: string;
  /** Stops listening and drops open connections. */
  close(): Promise<void>;
}

export async function listen(
  listener: RequestListener,
  { port = 0, host = '127.0.0.1' }: ListenOptions,
): Promise<Listening> {
  // Longer than clients keep an idle connection, so that the only dropped connections are scripted ones.
  const server = createServer({ keepAliveTimeout: 72_000 }, listener);
  await once(server.listen(port, host), 'listening');
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
