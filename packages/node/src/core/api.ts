import { InvalidArgumentError } from '../errors.ts';
import { endpoints, type OperationId } from '../generated/endpoints.ts';
import type { RequestOptions } from '../options.ts';
import { Pacer } from '../pacing/pacer.ts';
import { type CursorPage, type PagePromise, toPagePromise } from '../pagination.ts';
import { type ApiPromise, describeResponse } from '../response.ts';
import { type Config, resolveSettings } from './config.ts';
import { type Endpoint, findOperation } from './endpoint.ts';
import type { Fields } from './idempotency.ts';
import { attachMultipart } from './multipart.ts';
import { type Call, completeInput, prepare } from './prepare.ts';
import { type Success, send } from './send.ts';
import { traced } from './tracing.ts';
import { fillPath, withQuery } from './url.ts';

const dataOf = ({ data }: Success): unknown => data;

function snapshot<Input extends object>(input: Input | undefined): Partial<Input> {
  try {
    return JSON.parse(JSON.stringify(input ?? {}));
  } catch {
    // The first page fails on the same input, with a clearer error.
    return {};
  }
}

function toApiPromise<T>(success: Promise<Success>): ApiPromise<T> {
  const promise = success.then(dataOf) as ApiPromise<T>;
  // Not assigned directly: V8 would make the function in the old generation, and each result would outlive its use.
  const withResponse: ApiPromise<T>['withResponse'] = async () => ({
    data: await promise,
    response: describeResponse((await success).reply),
  });
  promise.withResponse = withResponse;
  return promise;
}

/** What the generated resources call. */
export class Api {
  readonly #config: Config;
  readonly #pacer: Pacer;

  constructor(config: Config) {
    this.#config = config;
    this.#pacer = new Pacer(config.maxConnections, config.pacing);
  }

  call<T>(operation: OperationId, args: unknown[], input: unknown, options: RequestOptions | undefined): ApiPromise<T> {
    return this.#start(() => {
      const endpoint: Endpoint = endpoints[operation];
      const settings = resolveSettings(this.#config.defaults, options);
      const fields = completeInput(endpoint, input, settings.appId);
      const path = fillPath(endpoint.path, args, settings.appId);
      if (endpoint.input === 'json') return prepare(this.#config, settings, operation, endpoint, path, fields ?? {});
      const target = endpoint.input === 'query' ? withQuery(path, fields) : path;
      const call = prepare(this.#config, settings, operation, endpoint, target, undefined);
      return endpoint.input === 'multipart' ? attachMultipart(call, fields ?? {}) : call;
    });
  }

  list<Page extends CursorPage>(
    operation: OperationId,
    args: unknown[],
    input: { cursor?: string | undefined } | undefined,
    options: RequestOptions | undefined,
  ): PagePromise<Page> {
    const first = this.call<Page>(operation, args, input, options);
    // Copied, so that later pages keep these filters even if the caller reuses the objects.
    const [filters, settings] = [snapshot(input), { ...options }];
    return toPagePromise(first, filters.cursor, (cursor) =>
      this.call(operation, args, { ...filters, cursor }, settings),
    );
  }

  raw<T>(verb: string, path: string, query: object | undefined, body: unknown, options: RequestOptions): ApiPromise<T> {
    return this.#start(() => {
      if (!/^\/[!-"$-~]*$/.test(path)) {
        throw new InvalidArgumentError('The path must start with "/", and be escaped as in a URL.');
      }
      const method = verb.toUpperCase();
      const operation = findOperation(endpoints, method, path) as OperationId | undefined;
      const idempotent = /^(?:GET|HEAD|OPTIONS|PUT|DELETE)$/.test(method);
      const known: Endpoint = operation
        ? endpoints[operation]
        : { method, path, ...(idempotent && { safeToRepeat: true }) };
      const settings = resolveSettings(this.#config.defaults, options);
      const endpoint: Endpoint = { ...known, mayBeText: true };
      return prepare(this.#config, settings, operation ?? 'request', endpoint, withQuery(path, query), body as Fields);
    });
  }

  close(): Promise<void> {
    return this.#config.transport.close();
  }

  /** Prepares at once, so that a queued call is safe from later changes to its input. A bad argument rejects. */
  #start<T>(prepareCall: () => Call | Promise<Call>): ApiPromise<T> {
    try {
      const call = prepareCall();
      return toApiPromise(call instanceof Promise ? call.then((ready) => this.#send(ready)) : this.#send(call));
    } catch (error) {
      return toApiPromise(Promise.reject(error));
    }
  }

  #send(call: Call): Promise<Success> {
    return traced(this.#config, call, (config) => send(config, this.#pacer, call));
  }
}
