import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { type FaultRule, Faults } from '@pushizo/faults';
import { type ClientOptions, Pushizo, type PushizoError } from '@pushizo/node';
import { onTestFinished } from 'vitest';

export const apiKey = 'hs_test_0123456789secret';

export const message = { target: { include_external_ids: ['user_42'] }, contents: { en: 'Shipped' } };

export const transports: [string, ClientOptions][] = [
  ['undici', {}],
  ['fetch', { fetch }],
];

export interface Seen {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  body: string;
}

export function reply(res: ServerResponse, body: unknown, status = 200, headers: OutgoingHttpHeaders = {}) {
  res.writeHead(status, { 'content-type': 'application/json', ...headers });
  res.end(typeof body === 'string' ? body : JSON.stringify(body));
}

/** A server that records requests and fails on demand, and a client of it that records its waits and skips them. */
export async function startStub(
  options: ClientOptions = {},
  handle: (res: ServerResponse, seen: Seen) => unknown = (res) => reply(res, { id: 'ok' }),
) {
  const requests: Seen[] = [];
  const waits: number[] = [];
  const faults = new Faults();
  const server = createServer(async (req, res) => {
    const bytes = await buffer(req);
    const seen = { method: String(req.method), url: String(req.url), headers: req.headers, bytes, body: String(bytes) };
    requests.push(seen);
    faults.intercept('*', req, res, () => handle(res, seen));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    faults.clear();
    server.close().closeAllConnections();
  });
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const sleep = async (ms: number) => waits.push(ms);
  const hs = new Pushizo({ apiKey, appId: 'app_1', baseUrl, sleep, pacing: false, ...options });
  const fail = (rule: Omit<FaultRule, 'operation'>) => faults.add({ operation: '*', ...rule });
  return { hs, baseUrl, server, requests, waits, fail };
}

export const failureOf = (call: Promise<unknown>): Promise<PushizoError> =>
  call.then(
    () => Promise.reject(new Error('The call succeeded.')),
    (error) => error,
  );
