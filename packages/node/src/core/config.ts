import { version } from '../../package.json' with { type: 'json' };
import { InvalidArgumentError } from '../errors.ts';
import { DEFAULT_BASE_URL } from '../generated/contract.ts';
import type { Hooks } from '../hooks.ts';
import type { ClientOptions, RequestOptions } from '../options.ts';
import { defaultTransport, readEnv } from '../platform/node.ts';
import { FetchTransport } from '../transport/fetch.ts';
import type { Transport } from '../transport/transport.ts';
import { sleep } from './abort.ts';
import { fitsHeader } from './headers.ts';

/** The settings of one call. */
export interface Settings {
  appId: string | undefined;
  maxRetries: number;
  timeoutMs: number;
  /** By lowercase name. */
  headers: Readonly<Record<string, string>>;
  idempotencyKey?: string | undefined;
  signal?: AbortSignal | undefined;
}

export interface Config {
  apiKey: string;
  origin: string;
  /** The path of the base URL, without a final slash. */
  basePath: string;
  autoIdempotencyKey: boolean;
  pacing: boolean;
  maxConnections: number;
  hooks: Hooks;
  sleep: NonNullable<ClientOptions['sleep']>;
  transport: Transport;
  defaults: Settings;
}

const SHARED_OPTIONS = ['appId', 'maxRetries', 'timeoutMs', 'headers'] as const;
const REQUEST_OPTIONS: (keyof RequestOptions)[] = [...SHARED_OPTIONS, 'idempotencyKey', 'signal'];
const CLIENT_OPTIONS: (keyof ClientOptions)[] = [
  ...SHARED_OPTIONS,
  'apiKey',
  'baseUrl',
  'autoIdempotencyKey',
  'pacing',
  'maxConnections',
  'userAgent',
  'hooks',
  'fetch',
  'dispatcher',
  'sleep',
];

/** A longer timer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** An ignored `idempotency_key` would cost a duplicate, and an ignored `baseURL` a send to real users. */
function checkNames(options: object, known: string[]): void {
  if (typeof options !== 'object') {
    throw new InvalidArgumentError(`Options must be an object with any of: ${known.join(', ')}.`);
  }
  for (const name in options) {
    if (!known.includes(name)) {
      throw new InvalidArgumentError(`There is no option "${name}". The options are: ${known.join(', ')}.`);
    }
  }
}

function atLeast(minimum: number, name: string, value: number): number {
  if (typeof value === 'number' && value >= minimum) return value;
  throw new InvalidArgumentError(`${name} must be a number, ${minimum} or more.`);
}

function mergeHeaders(base: Settings['headers'], added: Record<string, string>): Settings['headers'] {
  const headers = { ...base };
  for (const [name, value] of Object.entries(added)) {
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || typeof value !== 'string' || !/^[ -~]*$/.test(value)) {
      throw new InvalidArgumentError(`The header ${JSON.stringify(name)} needs a plain name and printable ASCII text.`);
    }
    headers[name.toLowerCase()] = value;
  }
  return headers;
}

function override(base: Settings, options: RequestOptions): Settings {
  return {
    appId: options.appId ?? base.appId,
    maxRetries: atLeast(0, 'maxRetries', options.maxRetries ?? base.maxRetries),
    timeoutMs: Math.min(atLeast(1, 'timeoutMs', options.timeoutMs ?? base.timeoutMs), LONGEST_TIMER_MS),
    headers: options.headers ? mergeHeaders(base.headers, options.headers) : base.headers,
    idempotencyKey: options.idempotencyKey,
    signal: options.signal,
  };
}

export function resolveSettings(defaults: Settings, options: RequestOptions | undefined): Settings {
  if (options == null) return defaults;
  checkNames(options, REQUEST_OPTIONS);
  if (options.signal && !options.signal.addEventListener)
    throw new InvalidArgumentError('signal must be an AbortSignal.');
  return override(defaults, options);
}

function parseBaseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !(url.search || url.username || url.password)) return url;
  throw new InvalidArgumentError('baseUrl must start with http:// or https://, and have no query or credentials.');
}

export function resolveConfig(options: ClientOptions): Config {
  checkNames(options, CLIENT_OPTIONS);
  const apiKey = (options.apiKey ?? readEnv('PUSHIZO_API_KEY'))?.trim();
  if (!apiKey) throw new InvalidArgumentError('There is no API key. Pass apiKey, or set PUSHIZO_API_KEY.');
  if (!fitsHeader(apiKey)) throw new InvalidArgumentError('The API key has a line break or a non-ASCII character.');
  if (options.fetch && options.dispatcher) throw new InvalidArgumentError('Pass fetch or dispatcher, not both.');

  const url = parseBaseUrl(options.baseUrl ?? (readEnv('PUSHIZO_BASE_URL') || DEFAULT_BASE_URL));
  const headers = mergeHeaders(
    { accept: 'application/json, text/csv;q=0.5', authorization: `Bearer ${apiKey}` },
    { 'user-agent': options.userAgent ?? `pushizo-node/${version}` },
  );
  const maxConnections = Math.floor(atLeast(1, 'maxConnections', options.maxConnections ?? 64));
  return {
    apiKey,
    origin: url.origin,
    basePath: url.pathname.replace(/\/+$/, ''),
    autoIdempotencyKey: options.autoIdempotencyKey ?? true,
    pacing: options.pacing ?? true,
    maxConnections,
    hooks: options.hooks ?? {},
    sleep: options.sleep ?? sleep,
    transport: options.fetch
      ? new FetchTransport(url.origin, options.fetch)
      : defaultTransport(url.origin, maxConnections, options.dispatcher),
    defaults: override(
      { appId: readEnv('PUSHIZO_APP_ID')?.trim(), maxRetries: 3, timeoutMs: 30_000, headers },
      options,
    ),
  };
}
