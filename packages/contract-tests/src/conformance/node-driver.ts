// The driver of @pushizo/node.
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { inspect } from 'node:util';
import * as sdk from '@pushizo/node';
import type { Call, ClientOptions, Command, ErrorKind, ErrorReport } from './protocol.ts';

const kinds: [abstract new (...args: never[]) => Error, ErrorKind][] = [
  [sdk.InvalidRequestError, 'invalid_request'],
  [sdk.AuthenticationError, 'authentication'],
  [sdk.PermissionDeniedError, 'permission_denied'],
  [sdk.NotFoundError, 'not_found'],
  [sdk.IdempotencyInProgressError, 'idempotency_in_progress'],
  [sdk.ConflictError, 'conflict'],
  [sdk.QuotaExceededError, 'quota_exceeded'],
  [sdk.RateLimitError, 'rate_limit'],
  [sdk.ServerError, 'server'],
  [sdk.TimeoutError, 'timeout'],
  [sdk.NetworkError, 'network'],
  [sdk.AbortError, 'cancelled'],
  [sdk.InvalidArgumentError, 'argument'],
  [sdk.WebhookSignatureError, 'webhook'],
  [sdk.PushizoError, 'api'],
];

const print = (value: unknown): string => `${inspect(value, { depth: 6, showHidden: true })} ${JSON.stringify(value)}`;

let hs: sdk.Pushizo;
let seen: [string, unknown][] = [];

function makeClient({ hooks, ownHttpClient, ...options }: ClientOptions): sdk.Pushizo {
  seen = [];
  const record = (name: string) => (event: unknown) => seen.push([name, event]);
  const ownFetch = (url: string, init: RequestInit): Promise<Response> =>
    fetch(url, { ...init, headers: [...new Headers(init.headers), ['X-Own-Client', 'yes']] });
  return new sdk.Pushizo({
    ...options,
    hooks: hooks && { onRequest: record('request'), onResponse: record('response'), onRetry: record('retry') },
    fetch: ownHttpClient && ownFetch,
  });
}

type AnyResource = Record<string, (...values: unknown[]) => sdk.ApiPromise<unknown> & AsyncIterable<unknown>>;

async function call({ operation, path, query, body, options, mode, take, stream, times, cancelAfterMs }: Call) {
  const [resourceName, name] = operation.split('.');
  const resource = hs[resourceName as keyof sdk.Pushizo] as unknown as AnyResource;
  const method = resource[String(name)];
  if (!method) throw new Error(`There is no method ${operation}.`);
  const input: Record<string, unknown> = { ...query, ...body, ...(mode === 'csv' && { format: 'csv' }) };
  for (const key of times ?? []) input[key] = new Date(String(input[key]));
  if (input.file) input.file = stream ? Readable.from([input.file]) : Buffer.from(String(input.file));
  const takesInput = method.length > path.length + 1;
  const signal = cancelAfterMs ? AbortSignal.timeout(cancelAfterMs) : undefined;
  const result = method.call(resource, ...path, ...(takesInput ? [input] : []), { ...options, signal });
  if (mode === 'raw') {
    const { data, response } = await result.withResponse();
    const { rateLimit } = response;
    return { data, ...response, rateLimit: rateLimit && { ...rateLimit, reset: rateLimit.resetSeconds } };
  }
  if (mode !== 'walk') return result;
  const items: unknown[] = [];
  for await (const item of result) if (items.push(item) === take) break;
  return items;
}

async function obey(command: Command): Promise<unknown> {
  switch (command.do) {
    case 'client':
      hs = makeClient(command.options);
      return { printed: print(hs) };
    case 'call':
      return call(command);
    case 'request':
      return hs.request(command.method, command.path, { query: command.query, body: command.body, ...command.options });
    case 'burst': {
      let left = command.times;
      const loop = async (): Promise<void> => {
        while (left-- > 0) await call(command.call);
      };
      await Promise.all(Array.from({ length: command.concurrency }, loop));
      return command.times;
    }
    case 'hooks':
      return { events: seen.map(([name]) => name), printed: print(seen) };
    case 'webhook': {
      const { payloadBase64, secrets, now, ...rest } = command;
      const payload = Buffer.from(payloadBase64, 'base64');
      return sdk.constructWebhookEvents({ ...rest, payload, secret: secrets, now: now && now * 1000 });
    }
    case 'identityHash':
      return sdk.identityHash(command.secret, command.externalId);
    case 'identityToken':
      return sdk.createIdentityToken({
        ...command,
        privateKey: command.privateKeyPem,
        expiresInSeconds: command.expiresIn,
      });
    default:
      throw new Error(`The driver cannot ${command.do}.`);
  }
}

function describe(error: unknown): ErrorReport {
  const fields = error as sdk.PushizoError;
  const kind = kinds.find(([type]) => error instanceof type)?.[1] ?? 'unexpected';
  return { ...fields, kind, message: fields.message, printed: print(error), rawBody: fields.body };
}

for await (const line of createInterface(process.stdin)) {
  const outcome = await obey(JSON.parse(line)).then(
    (value) => ({ value }),
    (error) => ({ error: describe(error) }),
  );
  console.log(JSON.stringify(outcome));
}
