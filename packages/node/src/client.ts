import { Api } from './core/api.ts';
import { resolveConfig } from './core/config.ts';
import { Resources } from './generated/resources.ts';
import { createIdentityToken, identityHash } from './identity.ts';
import type { ClientOptions, RequestOptions } from './options.ts';
import { type CursorPage, itemsOf, walkPages } from './pagination.ts';
import type { ApiPromise } from './response.ts';

export interface RawRequest extends RequestOptions {
  query?: object | undefined;
  /** Sent as JSON. */
  body?: unknown;
}

/** The Pushizo API. Make one client and share it, because it holds the connections and paces the calls. */
export class Pushizo extends Resources {
  static readonly identityHash = identityHash;
  static readonly identityToken = createIdentityToken;

  readonly #api: Api;

  constructor(options: ClientOptions = {}) {
    const api = new Api(resolveConfig(options));
    super(api);
    this.#api = api;
  }

  /** Calls any path, with the same retries, pacing and errors as the typed methods. */
  request<T = unknown>(method: string, path: string, { query, body, ...options }: RawRequest = {}): ApiPromise<T> {
    return this.#api.raw(method, path, query, body, options);
  }

  /** Walks the items of any cursor list, fetching each page when it is needed. */
  paginate<Item>(
    fetchPage: (cursor: string | undefined) => PromiseLike<CursorPage<Item>>,
    cursor?: string,
  ): AsyncGenerator<Item, void> {
    return itemsOf(walkPages(fetchPage, cursor));
  }

  /** Closes the idle connections now. Optional: they never keep a process alive, and a later call opens new ones. */
  close(): Promise<void> {
    return this.#api.close();
  }
}
