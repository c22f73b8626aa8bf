import type { Dispatcher } from 'undici';
import type { ResponseHeaders } from '../core/headers.ts';
import type { Exchange, Settle, Transport, WireRequest } from './transport.ts';

const decoder = new TextDecoder();

/** Collects one response. */
class Handler implements Dispatcher.DispatchHandler, Exchange {
  sent = false;
  readonly #settle: Settle;
  readonly #chunks: Buffer[] = [];
  #controller: Dispatcher.DispatchController | undefined;
  #aborted = false;
  #status = 0;
  #headers: ResponseHeaders = {};

  constructor(settle: Settle) {
    this.#settle = settle;
  }

  abort(): void {
    this.#aborted = true;
    this.#controller?.abort(new Error('The attempt was given up.'));
  }

  /** undici calls this on an open connection, just before it writes. */
  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    if (this.#aborted) this.abort();
    else this.sent = true;
  }

  onResponseStart(_: unknown, status: number, headers: Record<string, string | string[] | undefined>): void {
    for (const name in headers) {
      const value = headers[name];
      if (Array.isArray(value)) headers[name] = value.join(', ');
    }
    this.#status = status;
    this.#headers = headers as ResponseHeaders;
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    this.#chunks.push(chunk);
  }

  onResponseEnd(): void {
    const bytes = this.#chunks.length === 1 ? this.#chunks[0] : Buffer.concat(this.#chunks);
    this.#settle({ status: this.#status, headers: this.#headers, body: decoder.decode(bytes) });
  }

  onResponseError(_: unknown, cause: unknown): void {
    this.#settle({ reason: 'network', sent: this.sent, cause });
  }
}

export class UndiciTransport implements Transport {
  readonly #origin: string;
  readonly #connections: number;
  readonly #given: Dispatcher | undefined;
  #pool: Dispatcher | undefined;

  constructor(origin: string, connections: number, dispatcher: Dispatcher | undefined) {
    this.#origin = origin;
    this.#connections = connections;
    this.#given = dispatcher;
  }

  send(request: WireRequest, settle: Settle): Exchange {
    const handler = new Handler(settle);
    const dispatcher = this.#given ?? this.#pool;
    if (dispatcher) this.#dispatch(dispatcher, request, handler);
    else {
      this.#openPool().then(
        (pool) => this.#dispatch(pool, request, handler),
        (cause) => handler.onResponseError(undefined, cause),
      );
    }
    return handler;
  }

  /** A dispatcher that the caller gave is the caller's to close. */
  async close(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    await pool?.close();
  }

  async #openPool(): Promise<Dispatcher> {
    // The pool's own module loads in a third of the time that all of undici takes.
    const { default: Pool } = await import('undici/lib/dispatcher/pool.js');
    this.#pool ??= new Pool(this.#origin, { connections: this.#connections });
    return this.#pool;
  }

  #dispatch(dispatcher: Dispatcher, { method, path, headers, body }: WireRequest, handler: Handler): void {
    // undici's two timers are off, because the attempt has one for the whole exchange.
    const options = { origin: this.#origin, method, path, headers, body, headersTimeout: 0, bodyTimeout: 0 };
    try {
      dispatcher.dispatch(options, handler);
    } catch (cause) {
      handler.onResponseError(undefined, cause);
    }
  }
}
