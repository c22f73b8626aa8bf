// A real HTTP server that answers from a script and records what arrives.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { methods } from '@pushizo/codegen/sdks';

/** By default a 200 with the contract's example for the operation. */
export interface Reply {
  status?: number;
  /** A function is called when the reply is sent. */
  headers?: Record<string, string | (() => string)>;
  /** Fields that replace the example's. */
  with?: object;
  json?: unknown;
  html?: string;
  csv?: string;
  delayMs?: number;
  /** `drop` closes the connection unanswered, `stall` never answers, `trickle` sends the body a byte at a time. */
  fault?: 'drop' | 'stall' | 'truncate' | 'trickle' | 'close_when_idle';
}

/** Token buckets that refill in one second. */
export interface Limits {
  /** The key's, which the headers describe. */
  key: number;
  /** Tokens a second that other processes take from the key's bucket. */
  others?: number;
  /** The edge's, which answers with an HTML 429 and no headers. */
  edge?: number;
}

export interface WireRequest {
  method: string;
  /** As sent, escapes included. */
  path: string;
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  text: string;
  /** The JSON value, or the parts of a multipart body. */
  body: unknown;
  /** Milliseconds since the request before. */
  gap: number;
  /** Connections count from 1. */
  socket: number;
}

export const errorBody = (code: string, more: object = {}): object => ({
  error: { code, message: `Scripted ${code}.`, request_id: 'req_scripted', ...more },
});

const routes = methods
  .map((method) => ({ method, pattern: new RegExp(`${method.path.replaceAll(/\{\w+\}/g, '[^/]+')}$`) }))
  .sort((a, b) => a.method.pathArguments.length - b.method.pathArguments.length);

class Bucket {
  readonly size: number;
  readonly #refill: number;
  tokens: number;
  #at = performance.now();

  constructor(size: number, drain = 0) {
    this.size = size;
    this.tokens = size;
    this.#refill = size - drain;
  }

  take(): boolean {
    const now = performance.now();
    this.tokens = Math.min(this.size, this.tokens + ((now - this.#at) * this.#refill) / 1000);
    this.#at = now;
    if (this.tokens < 1) return false;
    this.tokens -= 1;
    return true;
  }
}

async function parseBody(bytes: Buffer, contentType = ''): Promise<unknown> {
  if (contentType.startsWith('application/json')) return JSON.parse(bytes.toString());
  if (!contentType.startsWith('multipart/form-data')) return undefined;
  const parts = [...(await new Response(bytes, { headers: { 'content-type': contentType } }).formData())];
  return Object.fromEntries(
    await Promise.all(parts.map(async ([name, part]) => [name, typeof part === 'string' ? part : await part.text()])),
  );
}

export class ScriptedServer {
  readonly requests: WireRequest[] = [];
  /** Requests that a bucket refused. */
  rejected = 0;
  readonly #server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    this.#handle(request, response).catch(() => response.destroy());
  });
  readonly #sockets = new Map<Socket, number>();
  readonly #replies: Reply[];
  readonly #key: Bucket | undefined;
  readonly #edge: Bucket | undefined;
  #port = 0;
  #lastAt = 0;

  /** The last reply repeats. */
  constructor(replies: Reply[], limits?: Limits) {
    this.#replies = [...replies];
    this.#key = limits && new Bucket(limits.key, limits.others);
    this.#edge = limits?.edge ? new Bucket(limits.edge) : undefined;
  }

  get url(): string {
    return `http://127.0.0.1:${this.#port}`;
  }

  /** On the same port as before, if there was one. */
  async listen(): Promise<void> {
    await once(this.#server.listen(this.#port, '127.0.0.1'), 'listening');
    this.#port = (this.#server.address() as AddressInfo).port;
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const bytes = Buffer.concat(await request.toArray());
    const [path = '', query] = String(request.url).split('?');
    const now = performance.now();
    if (!this.#sockets.has(request.socket)) this.#sockets.set(request.socket, this.#sockets.size + 1);
    const record: WireRequest = {
      method: String(request.method),
      path,
      query: Object.fromEntries(new URLSearchParams(query)),
      headers: request.headers,
      text: bytes.toString(),
      body: undefined,
      gap: this.#lastAt && now - this.#lastAt,
      socket: Number(this.#sockets.get(request.socket)),
    };
    this.#lastAt = now;
    this.requests.push(record);
    const reply = this.#nextReply();
    record.body = await parseBody(bytes, request.headers['content-type']).catch(() => undefined);
    if (reply.delayMs) await sleep(reply.delayMs);
    await this.#send(reply, record, response);
  }

  #nextReply(): Reply {
    if (this.#edge && !this.#edge.take()) {
      this.rejected++;
      return { status: 429, html: '<html><body>Too Many Requests</body></html>' };
    }
    const admitted = this.#key?.take() ?? true;
    const headers: Reply['headers'] = this.#key && {
      'X-RateLimit-Limit': String(this.#key.size),
      'X-RateLimit-Remaining': String(Math.floor(this.#key.tokens)),
      'X-RateLimit-Reset': '1',
    };
    if (!admitted) {
      this.rejected++;
      return { status: 429, headers: { ...headers, 'Retry-After': '1' }, json: errorBody('HS_RATE_LIMITED') };
    }
    return { headers, ...(this.#replies.length > 1 ? this.#replies.shift() : this.#replies[0]) };
  }

  async #send(reply: Reply, { method, path }: WireRequest, response: ServerResponse): Promise<void> {
    const { socket } = response;
    if (reply.fault === 'stall') return;
    if (reply.fault === 'drop') return void socket?.destroy();
    const route = routes.find((route) => route.method.httpMethod === method && route.pattern.test(path));
    const json = reply.json ?? { ...(route?.method.example.result as object), ...reply.with };
    const body = Buffer.from(reply.html ?? reply.csv ?? JSON.stringify(json));
    const headers = Object.entries(reply.headers ?? {}).map(([name, v]) => [name, typeof v === 'string' ? v : v()]);
    response.writeHead(reply.status ?? 200, {
      ...(reply.html === undefined
        ? { 'content-type': reply.csv ? 'text/csv; charset=utf-8' : 'application/json', 'x-request-id': 'req_scripted' }
        : { 'content-type': 'text/html' }),
      'content-length': body.length,
      ...Object.fromEntries(headers),
    });
    if (reply.fault === 'truncate') return void response.write(body.subarray(0, 10), () => socket?.end());
    if (reply.fault === 'close_when_idle') setTimeout(() => socket?.end(), 50);
    if (reply.fault !== 'trickle') return void response.end(body);
    for (const byte of body) {
      if (socket?.destroyed) return;
      response.write(Buffer.of(byte));
      await sleep(200);
    }
    response.end();
  }
}
