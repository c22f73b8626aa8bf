import type { Fetch } from '../options.ts';
import type { Exchange, Reply, Settle, Transport, WireRequest } from './transport.ts';

const CONNECT_FAILURES = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT', 'ConnectionRefused'];

/** `fetch` does not tell whether a request left, so only a failure to connect proves that it did not. */
function failedToConnect(error: unknown): boolean {
  const { code, cause } = (error ?? {}) as { code?: string; cause?: { code?: string } };
  return CONNECT_FAILURES.includes(cause?.code ?? code ?? '');
}

declare const Deno: { createHttpClient(options: object): unknown } | undefined;
let unpooledClient: unknown;

/** When a reused connection breaks, Deno's `fetch` sends the request again by itself. On a new one it does not. */
function neverResent(): object | undefined {
  if (typeof Deno === 'undefined') return undefined;
  unpooledClient ??= Deno.createHttpClient({ poolMaxIdlePerHost: 0 });
  return { client: unpooledClient };
}

export class FetchTransport implements Transport {
  readonly #origin: string;
  readonly #fetch: Fetch;

  constructor(origin: string, fetch: Fetch) {
    this.#origin = origin;
    // Some runtimes refuse a `fetch` that is called as another object's method.
    this.#fetch = (url, init) => fetch(url, init);
  }

  send(request: WireRequest, settle: Settle): Exchange {
    const controller = new AbortController();
    this.#exchange(request, controller.signal).then(settle, (cause) =>
      settle({ reason: 'network', sent: !failedToConnect(cause), cause }),
    );
    return { sent: true, abort: () => controller.abort() };
  }

  async close(): Promise<void> {}

  async #exchange({ method, path, headers, body, safeToRepeat }: WireRequest, signal: AbortSignal): Promise<Reply> {
    const init = {
      method,
      headers,
      body,
      signal,
      redirect: 'manual',
      ...(!safeToRepeat && neverResent()),
    } as RequestInit;
    const response = await this.#fetch(this.#origin + path, init);
    return { status: response.status, headers: Object.fromEntries(response.headers), body: await response.text() };
  }
}
