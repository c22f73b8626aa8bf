import * as http from 'node:http';
import * as https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { errorAnswer, send } from '@pushizo/faults';
import { readBytes } from './body.ts';
import { type Listening, type ListenOptions, listen } from './listen.ts';
import { Refusal } from './refusal.ts';
import { checkRequest } from './request.ts';
import { type Match, route } from './router.ts';

/** One way in which one exchange departs from the contract. */
export interface Departure {
  /** Absent when the contract has no such operation. */
  operation?: string;
  method: string;
  /** Without the query, which may hold a signature. */
  path: string;
  status: number;
  message: string;
}

export interface ProxyOptions extends ListenOptions {
  onDeparture?(departure: Departure): void;
}

export interface ContractProxy extends Listening {
  /** What was found so far. An exchange is judged before its caller gets the answer. */
  departures: Departure[];
}

const succeeded = ({ statusCode = 0 }: http.IncomingMessage): boolean => statusCode >= 200 && statusCode < 300;

/** A bad request is the caller's fault, unless the server takes it. */
const judgeAcceptance = (match: Match, req: http.IncomingMessage, bytes: Buffer): Promise<string[]> =>
  checkRequest(match, req.headers, bytes).then(
    () => [],
    (error: Error) => [`The server accepted a request that the contract refuses: ${error.message}`],
  );

function parseTarget(url: string): URL {
  const target = URL.canParse(url) ? new URL(url) : undefined;
  if (target?.protocol === 'http:' || target?.protocol === 'https:') return target;
  throw new Error(`The server's URL must start with http:// or https://, and "${url}" does not.`);
}

/** Starts a proxy that passes every request on to the server at `url`, and notes where it departs from the contract. */
export async function startProxy(url: string, options: ProxyOptions = {}): Promise<ContractProxy> {
  const target = parseTarget(url);
  // Loaded here, so that the mock starts without it.
  const { responseFaults } = await import('./response-faults.ts');
  const transport = target.protocol === 'https:' ? https : http;
  const agent = new transport.Agent({ keepAlive: true, timeout: 4000 });
  const departures: Departure[] = [];

  async function relay(req: http.IncomingMessage, res: http.ServerResponse): Promise<void> {
    const { method = 'GET', url: address = '/' } = req;
    const match = route(method, address);
    const sent = await readBytes(req, match?.operation);
    const { 'transfer-encoding': _chunked, connection, expect, ...headers } = req.headers;
    const request = transport.request(target, {
      agent,
      method,
      path: target.pathname.replace(/\/$/, '') + address,
      headers: { ...headers, host: target.host, 'accept-encoding': 'identity', 'content-length': sent.length },
    });
    res.once('close', () => res.writableFinished || request.destroy());
    const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
      request.on('error', reject).on('response', resolve).end(sent);
    });
    const status = response.statusCode ?? 0;
    const path = address.replace(/\?.*/s, '');
    const report = (message: string): void => {
      const departure = { ...(match && { operation: match.operation.id }), method, path, status, message };
      departures.push(departure);
      options.onDeparture?.(departure);
    };

    if (!match) {
      // A server may have pages of its own, such as a console, but nothing more under the API's prefixes.
      const underApi = /^(\/sdk)?\/v\d+\//.test(path) && method !== 'OPTIONS' && method !== 'HEAD';
      if (underApi && succeeded(response)) report('The contract has no such operation.');
      return pipeline(response, res.writeHead(status, response.headers));
    }
    const received = await buffer(response);
    if (succeeded(response)) (await judgeAcceptance(match, req, sent)).forEach(report);
    responseFaults(match.operation, response, received).forEach(report);
    res.writeHead(status, response.headers).end(received);
  }

  const server = await listen((req, res) => {
    relay(req, res).catch((error: NodeJS.ErrnoException) => {
      // A connection that the server dropped reaches the caller as one.
      if (res.headersSent || error.code === 'ECONNRESET') return res.destroy();
      const message = `The proxy cannot reach ${target.origin}: ${error.message || error.code}`;
      send(
        res,
        error instanceof Refusal ? errorAnswer(error.code, error) : errorAnswer('HS_SERVICE_UNAVAILABLE', { message }),
      );
    });
  }, options);
  return {
    url: server.url,
    departures,
    async close() {
      await server.close();
      agent.destroy();
    },
  };
}
